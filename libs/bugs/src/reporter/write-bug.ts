import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Bug,
  BugKind,
  BugSchema,
  type ReportRequest,
  type Sighting,
  SightingSchema,
  type StepResult,
  type Suspect,
} from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { clip } from '@qa-agent/text/clip';
import { bugIdOf } from './bug-id.ts';
import { collectEvidence } from './evidence.ts';
import { signatureInAnyLocale } from './locales.ts';
import { writeTestFile } from './test-file.ts';

const critical = [BugKind.CRASH, BugKind.ERROR_PAGE, BugKind.BLANK_PAGE];
const minor = [BugKind.WRONG_COPY, BugKind.WRONG_TRACKING];
const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** What a person would do: every action that was taken, and the check that then failed. */
function stepsInWords(steps: StepResult[], isWeb: boolean, isIncidental: boolean): string[] {
  const first = steps.flatMap(({ actions }) => actions)[0];
  const start = first?.before?.url ?? steps.at(-1)?.screen?.url;
  const opening = first?.action?.kind === ActionKind.OPEN ? [] : [isWeb ? `Open ${start}` : 'Start the app'];
  const prepares = ({ text }: StepResult): boolean => /^(request|mock|use):/.test(text);
  const firstOnScreen = steps.findIndex((step) => !prepares(step));
  return steps.flatMap((step, position) => {
    const actions = step.actions.filter(({ action }) => action?.kind !== ActionKind.WAIT);
    const own = actions.map(({ description }) => capitalized(description));
    if (prepares(step)) own.push(`Prepare with the step ${step.text}`);
    else if (position === steps.length - 1 && own.length === 0 && !isIncidental) own.push(`Try the step ${step.text}`);
    return position === firstOnScreen ? [...opening, ...own] : own;
  });
}

/** A visual flaw shows before the action that it names. */
function stepsUpTo(steps: StepResult[], { stepIndex, screen, actionId }: Suspect): StepResult[] {
  const last = steps[stepIndex];
  if (!screen || !last) return steps.slice(0, stepIndex + 1);
  const next = last.actions.findIndex(({ id, before }) => id === actionId && before?.treeKey === screen.treeKey);
  return [
    ...steps.slice(0, stepIndex),
    { ...last, screen, actions: last.actions.slice(0, next < 0 ? undefined : next) },
  ];
}

export async function writeBug(
  request: ReportRequest,
  artifacts: ArtifactStore,
  atMs: number,
): Promise<{ bug: Bug; sighting: Sighting }> {
  const { suspect, test, runId, attemptId, reproduction } = request;
  if (!suspect || !test) throw new Error('a report needs a suspect and a test');
  const { kind, byModel, incidental, signature } = suspect;
  const [title, expected, observed] = [
    clip(suspect.title, 250),
    clip(suspect.expected, 2000),
    clip(suspect.observed, 2000),
  ];
  const { name: target, build, mobile } = test.target ?? {};
  const steps = stepsUpTo(request.steps, suspect);
  const url = steps.at(-1)?.screen?.url ?? steps.flatMap(({ actions }) => actions).at(-1)?.after?.url;
  const { name, owner, variant } = test;
  const sighting = create(SightingSchema, { attemptId, runId, test: name, owner, target, variant, build, url, atMs });
  const testFile = writeTestFile(test, steps, { ...suspect, title }, request.unique);
  const bug = create(BugSchema, {
    id: bugIdOf(target, kind, suspect.screen ? signature : signatureInAnyLocale(suspect, test, request.steps)),
    locales: test.target?.sourceLocale ? [test.target.locale] : [],
    kind,
    title,
    severity: critical.includes(kind) ? 'critical' : minor.includes(kind) ? 'minor' : 'major',
    expected,
    observed,
    steps: stepsInWords(steps, !mobile, incidental).map((step) => clip(step, 500)),
    reproduction,
    byModel,
    incidental,
    visual: suspect.screen !== undefined,
    attachments: await collectEvidence(request, suspect, testFile, artifacts),
    testFile,
    sighting,
  });
  return { bug, sighting };
}
