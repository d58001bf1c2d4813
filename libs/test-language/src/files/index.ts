export { testFilesIn } from './find-tests.ts';
export { readGivenStep } from './given-steps.ts';
export { jsonSchemas } from './json-schemas.ts';
export { type BundleOptions, loadBundle } from './load-bundle.ts';
export { FileProblems, type Problem } from './problems.ts';
export { projectPath } from './project-files.ts';
export { hasSentences, nameOfTestFile } from './read-test.ts';
export { loadSettings, type Settings, type SettingsOptions, targetDefaults } from './settings.ts';
export { isPageUrl } from './urls.ts';
