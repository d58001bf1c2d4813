export type { Difference } from './difference.ts';
export { differencesFrom, isSameScreen } from './differences.ts';
export { borneOut, flawHashesOf, newFlaws } from './new-flaws.ts';
export { repaintsOf, tonesOf } from './pixels.ts';
export { formatThings, parseThings, type Sketch, sketchOf, type Thing } from './sketch.ts';
export { thumbnailAsJpeg, thumbnailOf } from './thumbnails.ts';
