export { textsOf } from './catalogue-texts.ts';
export { type Box, type Flaw, inView, kindOf } from './flaw.ts';
export { clippedTexts, wrongDirection } from './layout.ts';
export { missingTranslation, plainFlaws, untranslatedOn } from './locale-flaws.ts';
export { rawTexts } from './raw-texts.ts';
export { textOf, wordingKindOf } from './wording.ts';
