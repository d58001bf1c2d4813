export { choose, Want, type Wants } from './choose.ts';
export { fold, gistOf, hasLetters } from './fold.ts';
export { isExplained, readingsOf } from './glossary.ts';
export { distinctAmong, isNamed, kinOf, landmarkOf, routeIn, survivesMirroring } from './landmarks.ts';
export { languageOf, withoutLocale } from './locale-prefix.ts';
export { PhraseIndex } from './phrase-index.ts';
export { decimalMarkOf, type Locales, respeller } from './respell.ts';
export { asDrawn, type Saying, saying, sayingsOn, wholeOf } from './sayings.ts';
export { entryOf, lineUp } from './wordings.ts';
