import { type Element, type Rect, type SurveySpot, Visibility } from '@qa-agent/proto';

export type Box = Pick<Rect, 'x' | 'y' | 'width' | 'height'>;

export interface Flaw {
  rule: string;
  message: string;
  /** Flaws of one rule with the same identity are one finding. By default it is the message. */
  identity?: string;
  /** Set where the screenshot can show it. */
  bounds?: Box;
  helpUrl?: string;
}

export function inView({ visibility, bounds }: Element): Rect | undefined {
  return visibility === Visibility.IN_VIEW ? bounds : undefined;
}

/** Ids often count rows, and classes after the first often tell state. */
export const kindOf = ({ markup }: SurveySpot): string => markup.split('.', 2).join('.').replace(/\d+/g, '0');
