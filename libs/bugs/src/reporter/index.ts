export { createBugReporter } from './bug-reporter.ts';
export { asWritten } from './test-file.ts';
