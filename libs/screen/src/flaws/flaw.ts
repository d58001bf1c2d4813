import type { Box } from '../phone/box.ts';

export type FlawRule = 'covered' | 'cut-off' | 'overlap' | 'broken-image' | 'contrast';

/** Something wrong with one screen that needs no judgement to see. */
export interface VisualFlaw {
  rule: FlawRule;
  /** `button "Pay" is covered by div.promo`. */
  message: string;
  /** With the rule, equal for all that one mistake spoils, on any screen and with any data. */
  cause: string;
  bounds: Box;
  /** Those that it spoils, by index. None for an image, or for text too faint to be in the tree. */
  elements: number[];
  /** The share that is hidden, from 0 to 1. For `contrast`, the ratio. */
  extent: number;
  /** A button's own wording ends in "…", which no one meant if it is a translation. */
  isEllipsis?: boolean;
  /** Designs do this too, with a veil, a pile, a map or a pale state, so one screen proves nothing. */
  mayBeMeant?: boolean;
  /** A hash of its markup, if a baseline in which the same markup looks sound would end that doubt. */
  state?: string;
  /** For each text, control or cover that takes part, the casts by which a baseline may know it. */
  parties?: string[][];
  /** Something else is painted where the text is, so it is faint only if the screenshot shows it so. */
  needsPixels?: boolean;
}
