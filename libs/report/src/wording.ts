import type { Location, TestResult } from '@qa-agent/proto';
import { alsoMissing } from './grounds.ts';
import { decidingStep } from './outcome.ts';
import type { Summary, Usage } from './summary.ts';

/** By hand, because the first use of Intl slows the command's start. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function formatCost(usd: number): string {
  if (usd > 0 && usd < 0.0001) return '<$0.0001';
  return `$${usd.toFixed(usd > 0 && usd < 1 ? 4 : 2)}`;
}

/** Rounded down, so that 100% always means all. */
export function formatShare(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

export function formatLocation(location: Location | undefined): string {
  if (!location?.file) return '';
  return location.line > 0 ? `${location.file}:${location.line}` : location.file;
}

/** A test, or its result. */
export type Titled = Pick<TestResult, 'name' | 'variant'> & Partial<Pick<TestResult, 'row' | 'repetition'>>;

/** A test runs once for each variant, row and repeat, so its name alone may not tell results apart. */
export function caseOf({ variant, row, repetition }: Titled): string {
  const inData = row && `row ${row.number}${row.label && `: ${row.label}`}`;
  return [variant, inData, repetition && `repeat ${repetition}`].filter(Boolean).join(', ');
}

export function testTitle(test: Titled): string {
  return caseOf(test) ? `${test.name} (${caseOf(test)})` : test.name;
}

export function bracketedTitle(test: Titled): string {
  return caseOf(test) ? `${test.name} [${caseOf(test)}]` : test.name;
}

export function describeVerdicts({ passed, failed, inconclusive, healed, flaky, skipped }: Summary): string {
  const notes = [flaky > 0 && `${flaky} flaky`, healed > 0 && `${healed} healed`].filter(Boolean).join(', ');
  const parts = [
    failed > 0 && `${failed} failed`,
    inconclusive > 0 && `${inconclusive} inconclusive`,
    passed > 0 && `${passed} passed${notes && ` (${notes})`}`,
    skipped > 0 && `${skipped} skipped`,
  ];
  return parts.filter(Boolean).join(', ') || 'No tests ran';
}

export function describeTokens({ inputTokens, outputTokens }: Usage): string {
  return `${formatNumber(inputTokens)} tokens in, ${formatNumber(outputTokens)} out`;
}

export function describeUsage(usage: Usage): string {
  const parts = [
    countOf(usage.modelCalls, 'model call'),
    usage.modelCalls > 0 && describeTokens(usage),
    usage.costUsd !== undefined && formatCost(usage.costUsd),
  ];
  return parts.filter(Boolean).join(', ');
}

export function describeSources({ actions }: Summary): string {
  return `${actions.memory} from memory, ${actions.planner} by the planner, ${actions.exact} exact`;
}

/** Where and why a test did not pass, as labelled lines. */
export function problemLines(test: TestResult): string[] {
  const step = decidingStep(test);
  const fields = {
    At: formatLocation(step?.location) || formatLocation(test.location),
    Step: step?.text,
    Reason: test.reason || step?.reason,
    Expected: step?.expected,
    Observed: step?.observed,
  };
  const missing = step ? alsoMissing(step, fields.Reason ?? '').map((text) => ['Missing', text]) : [];
  return [...Object.entries(fields), ...missing].flatMap(([label, text]) =>
    text ? [`${`${label}:`.padEnd(10)}${text}`] : [],
  );
}
