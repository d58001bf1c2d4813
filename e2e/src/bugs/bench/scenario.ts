import type { JobBoardOptions } from '../../../../examples/job-board/server.ts';
import type { Tampering } from './proxy.ts';

export interface Scenario {
  name: string;
  /** A file in flows/, whose name starts with that of its app. */
  flow: string;
  tamperings: Tampering[];
  board?: JobBoardOptions;
  /** A kind of fault, or for a healthy app "noise" or "outdated test". */
  kind: string;
  isFault: boolean;
  /** Only reading the screen can tell it from a change that was meant. */
  needsEyes?: boolean;
  /** The test has never passed, so there is no history and no memory. */
  isFirstRun?: boolean;
  /** A healthy run that is also made with a model. */
  isSampled?: boolean;
}
