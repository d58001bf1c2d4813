export { mapPage } from './map-page.tsx';
export { mapLines, type Proposal } from './wording.ts';
