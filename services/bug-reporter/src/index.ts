export { type BugReporterOptions, createBugReporter } from './bug-reporter.ts';
