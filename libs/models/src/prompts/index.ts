export { factFormat, factGuide, toFact } from './facts.ts';
export { relationFormat, relationGuide, relationToFact } from './relations.ts';
export { listed, type ShownScreen, showScreen, untrustedPages } from './screens.ts';
