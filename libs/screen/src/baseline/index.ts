export { type Difference, differencesFrom, isSameScreen } from './differences.ts';
export { flawHashesOf, newFlaws } from './new-flaws.ts';
export { repaintsOf, tonesOf } from './pixels.ts';
export { formatThings, parseThings, type Sketch, sketchOf, type Thing } from './sketch.ts';
export { thumbnailAsJpeg, thumbnailOf } from './thumbnails.ts';
