export { toAnnotations } from './annotations.ts';
export { writeHtmlReport } from './html/write-html-report.ts';
export {
  type JsonAction,
  type JsonReport,
  type JsonStep,
  type JsonTest,
  toJsonIdentity,
  toJsonReport,
  toJsonStep,
} from './json-report.ts';
export { toJunit } from './junit.ts';
export { attachLastPass } from './last-pass.ts';
export { firstFailure, modelCallsOf } from './outcome.ts';
export { auditHash } from './page-contract.ts';
export { printable } from './printable.ts';
export { exitCode, summarize } from './summary.ts';
export { createTerminalReporter, type TerminalOptions, type TerminalReporter } from './terminal-reporter.ts';
export { bracketedTitle, caseOf, testTitle } from './wording.ts';
