export { inItsColumn, weakenings } from './breaking/tighten.ts';
export { type Trial, tryToBreak } from './breaking/trial.ts';
export { valueFor } from './captions.ts';
export { type Change, compareScreens, fingerprintOf, noticesOn, placeOf } from './change.ts';
export { contradictionOf } from './contradiction.ts';
export { elementTable, readingTable } from './element-table.ts';
export { factInWords, factOfRelation, turnedTrue, verifyFact } from './facts.ts';
export { type Found, findByLabel, type Purpose, whereIs } from './find-by-label.ts';
export { faintTexts } from './flaws/faint-texts.ts';
export type { FlawRule, VisualFlaw } from './flaws/flaw.ts';
export { flawsOn } from './flaws/flaws.ts';
export { rowsOf } from './items.ts';
export { listsOn } from './lists/find-lists.ts';
export { listsInWords } from './lists/overview.ts';
export { stitch } from './lists/stitch.ts';
export { nearestLabels } from './nearest-labels.ts';
export { contentTextsFirst } from './prominence.ts';
export { lookAlike, pictureOf } from './region-pictures.ts';
export { findRegion, regionOf } from './regions.ts';
export { recallIn, stepMeant } from './relations/recall.ts';
export { listsReadBy } from './relations/verify.ts';
export { comparisonsByName } from './relations/words.ts';
export { matchesRoute, routeOf, routePatternOf } from './route.ts';
export { isWithin } from './scopes.ts';
export { contentOf, cssOf, parseSelector, selectedAround, selectorName } from './selectors.ts';
export { findBySignature, signatureInWords, signatureOf } from './signature.ts';
export { siteOf } from './site.ts';
export { isSurface } from './surface.ts';
export { bareLabel, containsWords, normalize, quote, sameLabel } from './text.ts';
export { hasTouch } from './touch.ts';
export {
  ancestorsOf,
  centreOf,
  elementAt,
  holdsPoint,
  isControl,
  isInside,
  labelOf,
  nearest,
  subtreeOf,
} from './tree.ts';
export { maskVarying } from './varying.ts';
