// A dossier in words, for people and models alike.
import { Reproduction, Source, Verdict } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';
import { type Attempt, hasPassed, stepsUpToProblem } from './attempt.ts';
import type { Dossier } from './dossier.ts';
import type { Signals } from './signals.ts';

export interface Evidence {
  kind: 'failure' | 'way' | 'bug' | 'logs' | 'last-pass' | 'first-failure' | 'change' | 'alike' | 'rerun';
  text: string;
}

const mostQuoted = 10;
const mostActions = 10;

const runOf = ({ runId, build }: Attempt): string => `run ${runId}${build && `, on build ${build}`}`;
const some = (texts: string[]): string =>
  texts
    .slice(0, mostQuoted)
    .map((text) => quote(text))
    .join(', ') + (texts.length > mostQuoted ? ` and ${texts.length - mostQuoted} more` : '');
const linesOf = ({ consoleErrors, exceptions, ...requests }: Signals): string[] => [
  ...Object.values(requests).flat(),
  ...exceptions.map((error) => `uncaught ${error}`),
  ...consoleErrors.map((line) => `console error ${quote(line, 200)}`),
];

function wayTo({ test }: Attempt): string {
  const actions = stepsUpToProblem(test).flatMap((step) =>
    step.actions.map(
      ({ description, idle, source }) =>
        `${description}${source === Source.PLANNER ? ` (chosen by the model for ${quote(step.text)})` : ''}${idle ? ' (nothing changed)' : ''}`,
    ),
  );
  return actions.length > 0 ? `The actions before it: ${actions.slice(-mostActions).join('; ')}.` : '';
}

function history({ lastPass, streak, hasFlipped, failure }: Dossier): Evidence[] {
  const [first = failure] = streak;
  const since =
    first === failure
      ? `This is the first run to fail since then${failure.build && `, and the first build to fail is ${failure.build}`}.`
      : `It has not passed in ${streak.length} runs, the first being ${runOf(first)}.`;
  return [
    {
      kind: 'last-pass',
      text: lastPass ? `It last passed in ${runOf(lastPass)}.` : 'No earlier run at hand shows it passing.',
    },
    { kind: 'first-failure', text: lastPass || first !== failure ? since : '' },
    {
      kind: 'first-failure',
      text: hasFlipped ? 'It has both passed and failed in this way on this build before.' : '',
    },
  ];
}

function changes({ change, editedSteps, lastPass }: Dossier): string[] {
  const { routes, replacement, gone = [], added = [] } = change ?? {};
  return [
    editedSteps.length > 0
      ? `The test has changed since it passed. New steps: ${some(editedSteps)}.`
      : lastPass && "The test's steps are the same as when it passed.",
    routes && `The step was on ${routes.before} then, and is on ${routes.now} now.`,
    replacement && `${quote(replacement.before)} has become ${quote(replacement.now)}, in the same place.`,
    gone.length > 0 && `Gone from the screen since then: ${some(gone)}.`,
    added.length > 0 && `New on the screen: ${some(added)}.`,
    change && gone.length + added.length === 0 && 'The screen has the same texts as it had then.',
  ].map((line) => line || '');
}

function rerunsIn({ reruns, failure }: Dossier): string[] {
  return reruns.map(({ attempt, signals, failsAlike }, at) => {
    const name = `Rerun ${at + 1}${attempt.build === failure.build ? '' : `, on build ${attempt.build || 'unnamed'},`}`;
    if (hasPassed(attempt)) return `${name} passed.`;
    const logged = [...attempt.test.suspicions.map(({ title }) => title), ...linesOf(signals)];
    return `${name} ${failsAlike ? 'ended in the same way' : `ended otherwise: ${attempt.test.reason}`}${logged.length > 0 ? `, with: ${logged.join('; ')}` : ''}.`;
  });
}

export function evidenceIn(dossier: Dossier): Evidence[] {
  const { failure, step, signals, alike, passedBeside } = dossier;
  const { verdict, reason, bugs, suspicions, logsKey } = failure.test;
  const of = (kind: Evidence['kind'], texts: string[]): Evidence[] => texts.map((text) => ({ kind, text }));
  const replay = (reproduction: Reproduction): string =>
    ({
      [Reproduction.REPRODUCED]: 'a replay showed it again',
      [Reproduction.INTERMITTENT]: 'a replay did not show it',
    })[reproduction as number] ?? 'it was not replayed';
  const logged = linesOf(signals);
  const others = alike.map(({ test }) => test.name + (test.variant && ` [${test.variant}]`));
  const beside = `${others.length > 0 ? `Failing alike in this run: ${some(others)}` : 'No other test of this run fails alike'}, and ${passedBeside} passed.`;
  return [
    ...of('failure', [
      `It ${verdict === Verdict.FAILED ? 'failed' : 'was inconclusive'}${step ? ` at ${quote(step.text, 300)}: ${step.reason}` : `: ${reason}`}`,
    ]),
    ...of('way', [wayTo(failure)]),
    ...of(
      'bug',
      [...bugs, ...suspicions].map(
        ({ id, title, reproduction }) => `Suspected bug ${id}: ${title}; ${replay(reproduction)}.`,
      ),
    ),
    ...of('logs', [
      logged.length > 0
        ? `Logged after the last action: ${logged.join('; ')}.`
        : logsKey && 'No new error was logged after the last action.',
    ]),
    ...history(dossier),
    ...of('change', changes(dossier)),
    ...of('alike', [beside]),
    ...of('rerun', rerunsIn(dossier)),
  ].flatMap(({ kind, text }) => (text ? { kind, text: text.slice(0, 1500) } : []));
}
