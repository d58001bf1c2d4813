import type { TestRun } from '../test-run.ts';
import type { Atlas } from './atlas.ts';
import type { Findings } from './findings.ts';
import type { Frontier } from './frontier.ts';
import type { Gaps } from './gaps.ts';
import type { Guide } from './guide.ts';
import type { KnownMap } from './known-map.ts';
import type { Start } from './start.ts';
import type { Worth } from './worth.ts';

/** What outlasts a device. */
export interface Expedition {
  run: TestRun;
  /** The exploration's own, with `--after` if that is given. */
  home: Start;
  atlas: Atlas;
  known: KnownMap;
  frontier: Frontier;
  worth: Worth;
  guide: Guide;
  findings: Findings;
  gaps: Gaps;
  /** The value of `${unique}` in each replay of a test. */
  uniques: string[];
  /** How many devices it has had, for any purpose. */
  turns: number;
  /** The sign-ins under which the first page and the known addresses have been opened. */
  surveyed: Set<string>;
  /** The sources of the steps that hide controls for as long as the device lasts, as the choice of another editor does. */
  preferences: Set<string>;
}
