export { writeHtmlReport } from './html/write-html-report.ts';
export {
  type JsonAction,
  type JsonReport,
  type JsonStep,
  type JsonTest,
  toJsonReport,
  toJsonStep,
} from './json-report.ts';
export { toJunit } from './junit.ts';
export { auditHash } from './page-contract.ts';
export { printable } from './printable.ts';
export { exitCode, summarize } from './summary.ts';
export { createTerminalReporter, type TerminalOptions, type TerminalReporter } from './terminal-reporter.ts';
export { testTitle } from './wording.ts';
