import { resolve } from 'node:path';
import { type ActionRecord, type RunResult, Source, type StepResult, type TestResult, Verdict } from '@qa-agent/proto';
import type picocolors from 'picocolors';
import { bugLines } from './bug-wording.ts';
import { changesIn } from './grounds.ts';
import { languageLines } from './languages/lines.ts';
import {
  decidingStep,
  firstFailure,
  isHealedStep,
  isHealedTest,
  isProblem,
  phaseName,
  type StepVerdict,
  stepMode,
  stepVerdict,
  testVerdict,
} from './outcome.ts';
import { printable } from './printable.ts';
import { type Summary, summarize, usageOf } from './summary.ts';
import {
  countOf,
  describeSources,
  describeUsage,
  describeVerdicts,
  formatDuration,
  formatLocation,
  formatShare,
  problemLines,
  testTitle,
} from './wording.ts';

export type Colors = ReturnType<typeof picocolors.createColors>;

const marks = { passed: '✓', failed: '✗', inconclusive: '?', skipped: '-' } as const;
const tints = { passed: 'green', failed: 'red', inconclusive: 'yellow', skipped: 'dim' } as const;
const modeTints = { exact: 'dim', replayed: 'dim', learned: 'cyan', planner: 'cyan', healed: 'magenta' } as const;

function mark(verdict: StepVerdict, colors: Colors): string {
  return colors[tints[verdict]](marks[verdict]);
}

function stepTitle(step: StepResult, colors: Colors): string {
  const phase = phaseName(step.phase);
  const path = [...(phase === 'main' ? [] : [phase]), ...step.skills].map((part) => `${printable(part)} › `).join('');
  return `${path && colors.dim(path)}${printable(step.text)}`;
}

function warningLine(warning: string, colors: Colors): string {
  return colors.yellow(`! ${printable(warning)}`);
}

export function planningLine(step: StepResult, colors: Colors): string {
  return `  ${colors.dim('…')} ${stepTitle(step, colors)}`;
}

export function actionLine(action: ActionRecord, { modelCalls }: StepResult, colors: Colors): string {
  const cost = modelCalls.length > 0 ? `  (so far ${describeUsage(usageOf(modelCalls))})` : '';
  return colors.dim(`    → ${printable(action.description || action.instruction)}${cost}`);
}

/** What a sentence became, when it is learned and when it changes. */
function checkLines({ learned, healing, check, verdict }: StepResult, colors: Colors): string[] {
  if (verdict !== Verdict.PASSED) return [];
  if (healing?.changedCheck) {
    return [
      `    ${colors.magenta('changed check:')} ${printable(healing.after.join('; '))}`,
      colors.dim(`    it was: ${printable(healing.before.join('; '))}`),
    ];
  }
  const facts = learned && check?.source === Source.PLANNER ? check.facts : [];
  return facts.map(({ expected }) => colors.dim(`    checks: ${printable(expected)}`));
}

export function stepLines(step: StepResult, colors: Colors): string[] {
  const verdict = stepVerdict(step);
  const title = `  ${mark(verdict, colors)} ${stepTitle(step, colors)}`;
  if (verdict === 'skipped') return [`${title}  ${colors.dim('skipped')}`];
  const mode = stepMode(step);
  const calls = step.modelCalls.length > 0 ? `, ${describeUsage(usageOf(step.modelCalls))}` : '';
  const miss = isHealedStep(step) ? step.healing?.miss?.message : undefined;
  // A step that stopped may have stopped before anyone acted.
  const who = isProblem(step) ? colors[tints[verdict]](verdict) : colors[modeTints[mode]](mode);
  return [
    `${title}  ${who}${colors.dim(`, ${formatDuration(step.durationMs)}${calls}`)}`,
    ...(miss ? [colors.dim(`    healed because: ${printable(miss)}`)] : []),
    ...checkLines(step, colors),
    ...step.warnings.map((warning) => `    ${warningLine(warning, colors)}`),
  ];
}

export function testLines(test: TestResult, colors: Colors): string[] {
  const verdict = testVerdict(test);
  const flaky = firstFailure(test);
  const word = colors.bold(flaky ? colors.yellow('FLAKY') : colors[tints[verdict]](verdict.toUpperCase()));
  const tries = test.otherAttempts.length + 1;
  const healed = isHealedTest(test) ? `${colors.magenta('healed')}, ` : '';
  const changed = test.memorySaved ? 'Accepted:' : 'Changed, but not accepted:';
  return [
    `  ${word} ${printable(testTitle(test))}  ${healed}${colors.dim(formatDuration(test.durationMs))}`,
    ...(tries > 1
      ? [`    ${flaky ? `It passed at attempt ${tries}. The first:` : `None of ${tries} attempts passed.`}`]
      : []),
    ...(verdict === 'passed' && !flaky ? [] : problemLines(flaky ?? test).map((line) => `    ${printable(line)}`)),
    ...changesIn(test).map((change) => `    ${colors.magenta(changed)} ${printable(change)}`),
    ...bugLines(test).map((line) => `    ${colors.bold(printable(line))}`),
    ...test.warnings.map((warning) => `    ${warningLine(warning, colors)}`),
  ];
}

function recapLines(run: RunResult, colors: Colors): string[] {
  const problems = run.tests.filter((test) => testVerdict(test) !== 'passed' || firstFailure(test));
  const entry = (sign: string, test: TestResult): string[] => {
    const place = printable(formatLocation(decidingStep(test)?.location ?? test.location));
    const title = `${sign} ${printable(testTitle(test))}  ${colors.dim(place)}`;
    return test.reason ? [title, `  ${printable(test.reason)}`] : [title];
  };
  const lines = [
    ...run.skipped.flatMap((test) => entry(colors.dim('- skipped:'), test)),
    ...(run.tests.length < 2 ? [] : problems).flatMap((test) => {
      const flaky = firstFailure(test);
      return entry(flaky ? colors.yellow('~ flaky:') : mark(testVerdict(test), colors), flaky ?? test);
    }),
  ];
  return lines.length > 0 ? [...lines, ''] : [];
}

function describeActions(summary: Summary): string {
  if (summary.replayedShare === undefined) return `${summary.actions.exact} exact`;
  return `${formatShare(summary.replayedShare)} replayed (${describeSources(summary)})`;
}

function describeAccepted({ tests }: RunResult): string {
  const counts = tests.map((test) => (test.memorySaved ? changesIn(test).length : 0)).filter(Boolean);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const accepted =
    total > 0 ? `${countOf(total, 'change')} accepted in ${countOf(counts.length, 'test')}` : 'none accepted';
  const hasProblem = tests.some((test) => testVerdict(test) !== 'passed');
  return `${accepted}${hasProblem ? '; nothing is accepted of a test that does not pass' : ''}`;
}

export function runLines(run: RunResult, reportPath: string, colors: Colors, accept: boolean): string[] {
  const summary = summarize(run);
  const verdicts = colors.bold(colors[tints[summary.verdict]](describeVerdicts(summary)));
  return [
    ...recapLines(run, colors),
    `Tests:   ${verdicts} in ${formatDuration(summary.durationMs)}`,
    `Models:  ${describeUsage(summary)}`,
    `Actions: ${describeActions(summary)}`,
    ...(accept ? [`Changes: ${describeAccepted(run)}`] : []),
    ...languageLines(run),
    ...(reportPath ? [`Report: ${printable(resolve(reportPath))}`] : []),
  ];
}
