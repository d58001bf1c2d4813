import type { Box } from '../phone/box.ts';

export interface Difference {
  kind: 'gone' | 'resized' | 'moved' | 'restyled' | 'repainted' | 'spoiled';
  /** The thing's, a cast, or "page". */
  key: string;
  words: string;
  /** Equal for much the same change. */
  amount: string;
  bounds: Box;
  before: Box;
}
