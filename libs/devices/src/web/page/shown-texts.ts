// The texts that are in view, or would be but for a box that hides them, noted as the page is walked, so that looking for flaws needs no second walk.
import { type Area, type Clips, overlaps, viewport } from './clipping.ts';

export interface ShownText {
  node: Text;
  owner: Element;
  style: CSSStyleDeclaration;
  area: Area;
  /** What its scrolling panes and clipping boxes let show. */
  view: Area;
  opacity: number;
  layer: Element | undefined;
}

const mostTexts = 1500;
let texts: ShownText[] | undefined;

/** Answers with the list that the next walk fills. */
export function gatherTexts(isWanted: boolean): ShownText[] | undefined {
  texts = isWanted ? [] : undefined;
  return texts;
}

export function noteText(
  node: Text,
  owner: Element,
  style: CSSStyleDeclaration,
  area: Area,
  { clips, opacity, layer }: { clips: Clips; opacity: number; layer: Element | undefined },
): void {
  const { view, reach } = clips.flow;
  if (!texts || texts.length >= mostTexts) return;
  if (!overlaps(area, view) && (overlaps(area, reach) || !overlaps(area, viewport()))) return;
  // One letter may be an avatar, and a glyph an icon.
  if (/[\p{L}\p{N}].*[\p{L}\p{N}]/su.test(node.data) && style.visibility === 'visible')
    texts.push({ node, owner, style, area, view, opacity, layer });
}
