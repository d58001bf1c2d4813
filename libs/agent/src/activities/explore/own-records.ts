// What a screen shows of the records that an exploration or its tests have made, which have a `${unique}` in their names.
import { Grouping, type Screen } from '@qa-agent/proto';
import { elementAt, nearest, subtreeOf } from '@qa-agent/screen';
import type { Survey } from '../../index.ts';
import { hashOf } from './controls.ts';

export function ownRecordsOn(screen: Screen, uniques: string[]): Pick<Survey, 'marks' | 'isAboutOwn' | 'scope'> {
  const { elements, title, url } = screen;
  const marks = uniques.filter((mark) => mark && elements.some(({ text }) => text.includes(mark)));
  if (marks.length === 0) return { marks, scope: '' };
  const rows = elements.map((_, at) => nearest(screen, at, Grouping.ITEM));
  const headings = [title, ...elements.flatMap(({ role, text }) => (role === 'heading' ? text : []))];
  const tickedRows = new Set(rows.flatMap((row, at) => (elementAt(screen, at).checked ? (row ?? []) : [])));
  const ticked = [...tickedRows].flatMap((row) => subtreeOf(screen, row).map((at) => elementAt(screen, at).text));
  // A row's buttons may come and go with the pointer.
  const atStake = elements.flatMap(({ role, text, checked, options, value }, at) => [
    ...(text && role !== 'button' && rows[at] !== undefined ? [text] : []),
    ...(checked === undefined ? [] : [checked]),
    ...(options.length > 0 ? [value] : []),
  ]);
  return {
    marks,
    isAboutOwn: [...headings, ...ticked].some((text) => marks.some((mark) => text.includes(mark))) || undefined,
    scope: hashOf(url, headings, atStake),
  };
}
