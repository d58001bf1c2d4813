export { factFormat, factGuide, toFact } from './facts.ts';
export { needsCloseLook, overviewOf, withoutEmptyFoot } from './overview.ts';
export { orEmpty, relationFormat, relationGuide, relationToFact } from './relations.ts';
export { glanceAt, listed, type ShownScreen, showScreen, untrustedPages } from './screens.ts';
