export { type ExportOptions, exportGrounding } from './export.ts';
export { type GroundingItem, jpegOf, readItems } from './items.ts';
export { reportOn, type ScoredItem, tally } from './scores.ts';
