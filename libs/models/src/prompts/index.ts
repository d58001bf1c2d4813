export { factFormat, factGuide, toFact } from './facts.ts';
export { listed, type ShownScreen, showScreen, untrustedPages } from './screens.ts';
