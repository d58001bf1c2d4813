export { type ScoringOptions, scoreDataset } from './score-dataset.ts';
export { type GroundingOptions, scoreGrounding } from './score-grounding.ts';
