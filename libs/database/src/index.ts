export { connectDatabase, type Database, type Queries } from './database.ts';
export { createDatabaseMemory, type DatabaseMemory, memoryFormat } from './memory.ts';
export { migrate } from './migrate.ts';
export { createDatabaseBugs, createDatabaseHistory, listBugs, projectsWithUndeliveredBugs } from './records.ts';
export { type Run, Runs, type VerdictName, verdictName } from './runs.ts';
export { Suites } from './suites.ts';
