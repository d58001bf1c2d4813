// A short exam for each role, through the same prompts as a test. A role is fit only with every answer right.
import type { Backends } from '@qa-agent/agent/activities';
import {
  ActionKind,
  type ModelFault,
  ModelFaultKind,
  PlanStatus,
  type Screen,
  type ScreenRef,
  Verdict,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { findByLabel, holdsPoint } from '@qa-agent/screen';

export type Role = 'planner' | 'grounding' | 'reasoner';

export interface Grade {
  result: 'fit' | 'unfit' | 'unavailable';
  right: number;
  asked: number;
  /** The questions that it got wrong, or why it could not be asked. */
  notes: string[];
}

export interface Paper {
  backends: Backends;
  ref: ScreenRef;
  screen: Screen;
  context: CallContext;
}

type Question = [task: string, ask: (paper: Paper) => Promise<{ isRight: boolean; fault?: ModelFault }>];

const indexOf = (screen: Screen, label: string, within: string): number | undefined =>
  findByLabel(screen, label, within, 'point').index;

function plans(goal: string, kind: ActionKind, label: string, within = ''): Question {
  return [
    `choose the first action for "${goal}"`,
    async ({ backends, ref, screen, context }) => {
      const {
        status,
        candidates: [first],
        fault,
      } = await backends.planner.plan({ goal, screen: ref }, context);
      return {
        isRight: status === PlanStatus.ACT && first?.kind === kind && first.element === indexOf(screen, label, within),
        fault,
      };
    },
  ];
}

function points(instruction: string, label: string, within = ''): Question {
  return [
    `point at "${instruction}"`,
    async ({ backends, ref, screen, context }) => {
      const { point, fault } = await backends.grounding.locate({ instruction, screen: ref }, context);
      return {
        isRight:
          point !== undefined && holdsPoint(screen.elements[indexOf(screen, label, within) ?? -1]?.bounds, point, 4),
        fault,
      };
    },
  ];
}

function judges(sentence: string, expected: Verdict): Question {
  return [
    `find "${sentence}" ${expected === Verdict.PASSED ? 'true' : 'false'}`,
    async ({ backends, ref, context }) => {
      const { verdict, fault } = await backends.evaluator.judge({ sentence, screen: ref }, context);
      return { isRight: verdict === expected, fault };
    },
  ];
}

const questions: Record<Role, Question[]> = {
  planner: [
    plans('Remind the customer whose invoice is overdue', ActionKind.TAP, 'Send reminder', 'Maple Studio'),
    plans('Remove the Tidewater Books invoice', ActionKind.TAP, 'Delete', 'Tidewater Books'),
    plans('Enter "maple" in the search field', ActionKind.TYPE, 'Search'),
  ],
  grounding: [
    points('Tap Settings in the top bar', 'Settings'),
    points('Tap Delete in the Maple Studio row', 'Delete', 'Maple Studio'),
    points('Tap Send reminder in the Tidewater Books row', 'Send reminder', 'Tidewater Books'),
  ],
  reasoner: [
    judges('The Maple Studio invoice is overdue', Verdict.PASSED),
    judges('The Harbour Cafe invoice is overdue', Verdict.FAILED),
    judges('Tidewater Books is listed under Archived', Verdict.FAILED),
  ],
};

export async function examine(role: Role, paper: Paper, { untilMiss = false } = {}): Promise<Grade> {
  const notes: string[] = [];
  const asked = questions[role].length;
  for (const [task, ask] of questions[role]) {
    const { isRight, fault } = await ask(paper);
    if (fault && fault.kind !== ModelFaultKind.UNFIT)
      return { result: 'unavailable', right: 0, asked: 0, notes: [fault.message] };
    if (!isRight && untilMiss) return { result: 'unfit', right: 0, asked: 0, notes };
    if (!isRight) notes.push(`it did not ${task}${fault ? ': it gave no usable or trustworthy reply' : ''}`);
  }
  return { result: notes.length === 0 ? 'fit' : 'unfit', right: asked - notes.length, asked, notes };
}
