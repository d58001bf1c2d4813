import type { Mark } from '../comparison/mark-screenshot.ts';
import { wilson } from '../comparison/shares.ts';

export interface TaskScore {
  case: string;
  /** Counted from 1. */
  task: number;
  text: string;
  /** Its actions, and one more for the judgement at its end. */
  decisions: number;
  rightDecisions: number;
  right: boolean;
  shouldFail: boolean;
  /** It is a known false alarm. */
  falseAlarm: boolean;
  verdict: string;
  /** For a task that went wrong: the first difference, and the key of the screenshot that it is on. */
  difference?: {
    expected: string;
    actual: string;
    screenshot: string;
    size: { width: number; height: number };
    /** Where the gesture was expected, and where it went. */
    box: Mark['box'];
    point: Mark['point'];
  };
  /** Equal for two repeats that did the same. */
  path: string;
  modelCalls: number;
  tokens: number;
}

export interface Scores {
  accuracy: { action: number; task: number; replay: number };
  /** 95% Wilson intervals, over the first repeat. */
  intervals: Record<keyof Scores['accuracy'], [number, number]>;
  counts: {
    actions: number;
    tasks: number;
    cases: number;
    negatives: number;
    knownFalseAlarms: number;
    unscored: number;
  };
  /** Negative examples that passed. */
  wrongPasses: number;
  /** Healthy tasks that were called failed. */
  falseAlarms: number;
  /** Those of them on known false alarms. */
  repeatedFalseAlarms: number;
  repeats: number;
  /** The share of tasks on which every repeat did the same. */
  consistency: number;
  modelCalls: number;
  tokens: number;
  tasks: TaskScore[];
}

export type Scored = Scores & { subject: string; durationMs: number };

const sum = (tasks: TaskScore[], of: (task: TaskScore) => number | boolean): number =>
  tasks.reduce((total, task) => total + Number(of(task)), 0);

function tally(tasks: TaskScore[]): Record<keyof Scores['accuracy'], [right: number, total: number]> {
  const cases = new Set(tasks.map((task) => task.case));
  const wrongCases = new Set(tasks.filter(({ right }) => !right).map((task) => task.case));
  return {
    action: [sum(tasks, ({ rightDecisions }) => rightDecisions), sum(tasks, ({ decisions }) => decisions)],
    task: [sum(tasks, ({ right }) => right), tasks.length],
    replay: [cases.size - wrongCases.size, cases.size],
  };
}

/** Each repeat lists the same tasks in the same order. */
export function score(repeats: TaskScore[][], unscored: number): Scores {
  const [tasks = []] = repeats;
  const [all, first, tallies] = [repeats.flat(), tally(tasks), repeats.map(tally)];
  const mean = (level: keyof Scores['accuracy']): number =>
    tallies.reduce((total, one) => total + one[level][0], 0) / (first[level][1] * repeats.length);
  return {
    accuracy: { action: mean('action'), task: mean('task'), replay: mean('replay') },
    intervals: { action: wilson(...first.action), task: wilson(...first.task), replay: wilson(...first.replay) },
    counts: {
      actions: first.action[1],
      tasks: tasks.length,
      cases: first.replay[1],
      negatives: sum(tasks, ({ shouldFail }) => shouldFail),
      knownFalseAlarms: sum(tasks, ({ falseAlarm }) => falseAlarm),
      unscored,
    },
    wrongPasses: sum(all, ({ shouldFail, verdict }) => shouldFail && verdict === 'passed'),
    falseAlarms: sum(all, ({ shouldFail, verdict }) => !shouldFail && verdict === 'failed'),
    repeatedFalseAlarms: sum(all, ({ falseAlarm, verdict }) => falseAlarm && verdict === 'failed'),
    repeats: repeats.length,
    consistency:
      tasks.filter(({ path }, at) => repeats.every((repeat) => repeat[at]?.path === path)).length / tasks.length,
    modelCalls: sum(all, ({ modelCalls }) => modelCalls),
    tokens: sum(all, ({ tokens }) => tokens),
    tasks,
  };
}
