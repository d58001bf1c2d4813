export { ArtifactOwners } from './artifact-owners.ts';
export { Activity } from './console/activity.ts';
export { BugReviews } from './console/bug-reviews.ts';
export { Digests, type TestDigest } from './console/digest.ts';
export { Figures } from './console/figures.ts';
export { Heals, reviewHeals } from './console/heals.ts';
export { projectsInUse } from './console/projects.ts';
export { findRunLines } from './console/run-lines.ts';
export { type SessionHolder, Sessions } from './console/sessions.ts';
export { inTurn } from './console/turns.ts';
export { connectDatabase, type Database } from './database.ts';
export { type Check, Checks, type Deployed } from './gates/checks.ts';
export { Gates } from './gates/gates.ts';
export { editGoldenSet, GoldenSet, listGoldenSets, type SetPlace } from './golden/golden-sets.ts';
export { addShadowTrial, listShadowTrials } from './golden/shadow-trials.ts';
export { keptArtifactKeys } from './kept-artifacts.ts';
export { baselineKeyOf, createDatabaseBaselines } from './memory/baselines.ts';
export { createDatabaseMemory } from './memory/memory.ts';
export { createPreviewHistory, createPreviewMemory, promoteBuild } from './memory/preview-memory.ts';
export {
  createDatabaseBugs,
  createDatabaseHistory,
  createDatabaseMaps,
  listBugs,
  listMaps,
  projectsWithUndeliveredBugs,
} from './memory/records.ts';
export { migrate } from './migrate.ts';
export { AccountPools, type UsedAccount } from './pool/account-pools.ts';
export type * from './pool/claims.ts';
export { listenForGrants } from './pool/grants.ts';
export { type LeaseRow, Ledger } from './pool/ledger.ts';
export { everyPhone, type LenderRow, Roll } from './pool/roll.ts';
export { SealedSecrets } from './pool/sealed-secrets.ts';
export { spendInDatabase } from './pool/spent-codes.ts';
export { removeWhatIsOld } from './retention.ts';
export { Caps, type Spend } from './runs/caps.ts';
export { Controls, type Hold, isActive, repeatMs } from './runs/controls.ts';
export { findFlakyTests } from './runs/flaky-tests.ts';
export { type Incident, Incidents, type Outage } from './runs/incidents.ts';
export { type Run, Runs, unendedReason, upgradeBehind, verdictName } from './runs/runs.ts';
export { FormerTests } from './tests/former-tests.ts';
export { createDatabaseDrafts } from './tests/recordings.ts';
export { isSecretNamed } from './tests/secret-users.ts';
export { editTests, type StoredTest, StoredTests, testIdOfPath } from './tests/stored-tests.ts';
export { editSuite, Suites } from './tests/suites.ts';
export { type Delivery, EventTable, type Received } from './tracking/event-table.ts';
