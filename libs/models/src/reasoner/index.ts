export { askAboutScreen } from './cross-examine.ts';
export { Inquiry } from './inquiry.ts';
export { judge } from './judge.ts';
export { compareMeanings } from './meanings.ts';
export { examine } from './proof.ts';
export { verifyClaim } from './verify-claim.ts';
