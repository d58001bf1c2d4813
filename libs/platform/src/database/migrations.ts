import { runs } from './migrations/001-runs.ts';
import { devices } from './migrations/002-devices.ts';
import { eventsAndBugs } from './migrations/003-events-and-bugs.ts';
import { storedTests } from './migrations/010-stored-tests.ts';
import { fleet } from './migrations/011-fleet.ts';
import { removedTests } from './migrations/012-removed-tests.ts';
import { pool } from './migrations/020-pool.ts';
import { consoleTables } from './migrations/030-console.ts';
import { digests } from './migrations/031-digests.ts';
import { recordings } from './migrations/040-recordings.ts';
import { goldenAndExperiments } from './migrations/050-golden-and-experiments.ts';
import { accountRoutes } from './migrations/060-account-routes.ts';
import { artifactOwners } from './migrations/070-artifact-owners.ts';
import { retention } from './migrations/080-retention.ts';
import { consoleDetails } from './migrations/090-console.ts';
import { appMaps } from './migrations/105-app-maps.ts';
import { poolAndSkips } from './migrations/110-pool-and-skips.ts';

// In order. A released migration is never edited, and a new one must leave the release before it working.
// A `json` column holds the message that its comment names, in protobuf's JSON form. `jsonb` would refuse a NUL.
export const migrations: Record<string, string> = {
  '001-runs': runs,
  '002-devices': devices,
  '003-events-and-bugs': eventsAndBugs,
  '010-stored-tests': storedTests,
  '011-fleet': fleet,
  '012-removed-tests': removedTests,
  '020-pool': pool,
  '030-console': consoleTables,
  '031-digests': digests,
  '040-recordings': recordings,
  '050-golden-and-experiments': goldenAndExperiments,
  '060-account-routes': accountRoutes,
  '070-artifact-owners': artifactOwners,
  '080-retention': retention,
  '090-console': consoleDetails,
  '105-app-maps': appMaps,
  '110-pool-and-skips': poolAndSkips,
};
