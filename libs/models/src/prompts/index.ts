export { orEmpty } from './blanks.ts';
export { factFormat, factGuide, toFact } from './facts.ts';
export { needsCloseLook, overviewOf, withoutEmptyFoot } from './overview.ts';
export { relationFormat, relationGuide, relationToFact } from './relations.ts';
export { glanceAt, listed, type ShownScreen, showScreen, untrustedPages } from './screens.ts';
