import { resolve } from 'node:path';
import type { Bug } from '@qa-agent/proto';
import { kindName, reproductionName } from './bug-wording.ts';
import { artifactPath } from './run-folder.ts';

export interface JsonBug {
  id: string;
  kind: string;
  title: string;
  severity: string;
  expected: string;
  observed: string;
  steps: string[];
  reproduction: ReturnType<typeof reproductionName>;
  foundBy: 'signal' | 'model';
  /** It was found by comparing screens, and has no bearing on the verdict. */
  visual: boolean;
  sightings: number;
  regression: boolean;
  build: string;
  variant: string;
  /** Paths by file name. */
  evidence: Record<string, string>;
  testFile: string;
  filings: { tracker: string; reference: string; url: string; problem: string }[];
}

export function toJsonBug(bug: Bug, runFolder: string): JsonBug {
  const { id, title, severity, expected, observed, steps, sightings, regression, testFile } = bug;
  return {
    id,
    kind: kindName(bug),
    title,
    severity,
    expected,
    observed,
    steps,
    reproduction: reproductionName(bug),
    foundBy: bug.byModel ? 'model' : 'signal',
    visual: bug.visual,
    sightings,
    regression,
    build: bug.sighting?.build ?? '',
    variant: bug.sighting?.variant ?? '',
    evidence: Object.fromEntries(
      bug.attachments.map(({ name, key }) => [name, resolve(runFolder, artifactPath(key) ?? '')]),
    ),
    testFile,
    filings: bug.filings.map(({ tracker, reference, url, problem }) => ({ tracker, reference, url, problem })),
  };
}
