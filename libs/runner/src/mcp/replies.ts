// What the tools answer with.
import { basename } from 'node:path';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { problemOf, stepsUpToProblem } from '@qa-agent/analysis/triage';
import { showScreen, untrustedPages } from '@qa-agent/models/prompts';
import { GroundKind, type ScreenRef, type TestResult, Verdict } from '@qa-agent/proto';
import { bracketedTitle, printable, summarize } from '@qa-agent/report';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { LocalRun } from '../local-run.ts';

export type Content = CallToolResult['content'];

const mostTests = 100;
const verdictOf = ({ verdict }: { verdict: Verdict }): string => (verdict ? Verdict[verdict].toLowerCase() : 'not run');

/** Each entry stays on its line, so that no text of a page's can pose as another. */
export function text(...lines: (string | false | undefined)[]): Content {
  return [
    { type: 'text', text: lines.flatMap((line) => (typeof line === 'string' ? printable(line) : [])).join('\n') },
  ];
}

/** The element table and the screenshot. */
export async function screenContent(artifacts: ArtifactStore, ref: ScreenRef | undefined): Promise<Content> {
  const { parts = [] } = ref ? await showScreen(artifacts, ref) : {};
  return parts.map((part) =>
    typeof part === 'string'
      ? { type: 'text', text: `${part}\n${untrustedPages}` }
      : { type: 'image', mimeType: 'image/jpeg', data: Buffer.from(part.jpeg).toString('base64') },
  );
}

function testLines(test: TestResult, position: number): string[] {
  const { reason, bugs, warnings, memorySaved, steps } = test;
  const proofs = steps.filter(({ learned, healing, check }) => (learned || healing) && check);
  return [
    `${position + 1}. ${verdictOf(test)}: ${bracketedTitle(test)}${memorySaved ? ' (memory saved)' : ''}`,
    ...[
      reason,
      ...bugs.map(({ title }) => `bug: ${title}`),
      ...warnings,
      ...proofs.map(
        ({ text: step, check }) => `"${step}" is proved by: ${check?.facts.map(({ expected }) => expected).join('; ')}`,
      ),
    ].flatMap((line) => (line ? `   ${line}` : [])),
  ];
}

export function runContent({ result, runFolder, reportPath }: LocalRun): Content {
  const { verdict, passed, failed, inconclusive, modelCalls } = summarize(result);
  const problemsFirst = [...result.tests.entries()].sort(
    ([, a], [, b]) => Number(a.verdict === Verdict.PASSED) - Number(b.verdict === Verdict.PASSED),
  );
  return text(
    `Verdict: ${verdict} (${passed} passed, ${failed} failed, ${inconclusive} inconclusive; ${modelCalls} model calls)`,
    ...problemsFirst.slice(0, mostTests).flatMap(([position, test]) => testLines(test, position)),
    ...result.skipped.slice(0, mostTests).map((test) => `Skipped: ${bracketedTitle(test)}: ${test.reason}`),
    `Run: ${basename(runFolder)}`,
    `Report: ${reportPath}`,
    failed + inconclusive > 0 && 'Call read_failure for the failing step and its screenshot.',
  );
}

export async function failureContent(test: TestResult, artifacts: ArtifactStore, logged: string[]): Promise<Content> {
  const step = problemOf(test);
  const upTo = stepsUpToProblem(test);
  const summary = text(
    `${verdictOf(test)}: ${test.name}`,
    step ? `Step: ${step.text} (${step.location?.file}:${step.location?.line})` : undefined,
    `Reason: ${step?.reason ?? test.reason}`,
    ...(step?.observed ? [`Expected: ${step.expected}`, `Observed: ${step.observed}`] : []),
    ...(step?.grounds ?? []).flatMap(({ kind, text }) => (kind === GroundKind.MISSING ? `Missing: ${text}` : [])),
    ...test.bugs.map(({ id, title, observed }) => `Bug ${id}: ${title}; ${observed}`),
    ...logged,
    'Steps:',
    ...upTo
      .slice(-20)
      .flatMap((one) => [
        `- ${one.text}: ${verdictOf(one)}`,
        ...one.actions
          .slice(-10)
          .map(({ description, idle }) => `    ${description}${idle ? ' (nothing changed)' : ''}`),
      ]),
  );
  const screen = step?.screen ?? step?.check?.screen ?? upTo.flatMap(({ actions }) => actions).at(-1)?.before;
  return [...summary, ...(await screenContent(artifacts, screen))];
}
