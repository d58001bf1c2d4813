export { createLocalStudio } from './local-studio.ts';
export { type RecordOptions, serveRecorder } from './record.ts';
