export { callStudio } from './call-studio.ts';
export { readDraft, writeDraft } from './format.ts';
export { type DraftStore, type Files, Refusal, type SecretKeeper, type StudioParts } from './parts.ts';
export { createStudio } from './studio.ts';
export { fileNameFor } from './test-source.ts';
export { createWording } from './wording.ts';
