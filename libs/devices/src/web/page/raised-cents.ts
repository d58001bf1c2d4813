// Shops raise the cents of a price and leave out its decimal mark, so that its text runs together as "$599".
import type { Area } from './clipping.ts';

const leastRisePx = 2;

/** `text`, whose last piece is drawn at `last`, with what parts it from digits that are raised after it. */
export function beforeRaised(text: string, last: Area | undefined, node: Text, area: Area): string {
  const isRaised = last && area.bottom < last.bottom - leastRisePx && area.bottom > last.top;
  if (!isRaised || !/^\s*\d/.test(node.data)) return text;
  const [, sign, whole] = /(\p{Sc} ?)?(\d[\d.,]*) ?$/u.exec(text.slice(-40)) ?? [];
  const isSignAfter = /^\s*\d+\s*\p{Sc}/u.test(node.data + (node.parentElement?.nextSibling?.textContent ?? ''));
  if (!whole || !(sign || isSignAfter) || /[.,]$/.test(whole)) return text;
  // Any other raised number points to a footnote.
  if (!/^\d\d(?!\d)/.test(node.data) || /[.,]\d\d?$/.test(whole)) return `${text} `;
  return text.trimEnd() + (whole.includes('.') || (!sign && !whole.includes(',')) ? ',' : '.');
}
