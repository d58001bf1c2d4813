// How texts are drawn, whatever they say. Other data leaves this as it is.
import type { PageLettering } from './api.ts';
import { overlaps } from './clipping.ts';
import { boundsOf } from './marks.ts';
import type { Markup } from './markup-states.ts';
import type { ShownText } from './shown-texts.ts';

const mostLetterings = 200;
const upright = /^(none|matrix\([\d.]+, 0, 0, [\d.]+, .*)$/;

function lookOf({ style, area, view }: ShownText): string {
  const { fontSize, transform, rotate, scale, filter } = style;
  const isTurned = !upright.test(transform) || !/^(none|0deg)$/.test(rotate) || scale.includes('-');
  const traits = [isTurned && 'turned', filter !== 'none' && 'filtered', !overlaps(area, view) && 'hidden'];
  return [Math.round(Number.parseFloat(fontSize)), ...traits.filter(Boolean)].join();
}

/** One for each look of each cast. */
export function letteringsOf(texts: ShownText[], { castOf }: Markup): PageLettering[] {
  const letterings = new Map<string, PageLettering>();
  for (const text of texts) {
    const [cast, look] = [castOf(text.owner), lookOf(text)];
    if (!letterings.has(cast + look)) letterings.set(cast + look, { cast, look, bounds: boundsOf(text.area) });
    if (letterings.size === mostLetterings) break;
  }
  return [...letterings.values()];
}
