export { type Difference, differencesFrom, isSameScreen } from './differences.ts';
export { flawHashesOf, newFlaws } from './new-flaws.ts';
export { repaintsOf, thumbnailAsJpeg, thumbnailOf } from './pixels.ts';
export { formatThings, parseThings, type Sketch, sketchOf, type Thing } from './sketch.ts';
