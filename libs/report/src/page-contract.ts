// The names by which the files of a report and the script inside it find each other.

export const rootId = 'report';
export const runDataId = 'run';
export const auditDataId = 'audit-findings';
/** The address of the audit within the report. */
export const auditHash = '#audit';
/** The global function that an element table's script calls with its tree's key and its table. */
export const tableCallback = 'qaAgentElementTable';
