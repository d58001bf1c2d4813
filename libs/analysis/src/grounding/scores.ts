import pLimit from 'p-limit';
import { markScreenshot } from '../comparison/mark-screenshot.ts';
import { type Exhibit, renderPage } from '../comparison/page.ts';
import { wilson } from '../comparison/shares.ts';
import { type GroundingItem, jpegOf } from './items.ts';

export interface ScoredItem extends GroundingItem {
  outcome: 'hit' | 'miss' | 'not found' | 'unusable';
  point: { x: number; y: number } | undefined;
  tokens: number;
}

const mostExhibits = 100;

export function tally(items: ScoredItem[]): {
  items: number;
  hits: number;
  accuracy: number;
  interval: [number, number];
} {
  const hits = items.filter(({ outcome }) => outcome === 'hit').length;
  return { items: items.length, hits, accuracy: hits / items.length, interval: wilson(hits, items.length) };
}

async function exhibitOf(item: ScoredItem): Promise<Exhibit> {
  const { instruction, set, line, size, box, point, outcome } = item;
  const [x, y, right, bottom] = box;
  const marked = await markScreenshot(await jpegOf(item), { width: size[0], height: size[1] }, [
    { by: 'expected', box: { x, y, width: right - x, height: bottom - y } },
    { by: 'candidate', point },
  ]);
  const answers: Exhibit['answers'] = [
    { by: 'expected', name: 'Expected', text: box.map(Math.round).join(', ') },
    { by: 'candidate', name: 'The model', text: point ? `${Math.round(point.x)}, ${Math.round(point.y)}` : outcome },
  ];
  return { title: instruction, place: `${set}, line ${line}`, answers, jpeg: marked };
}

export async function reportOn(model: string, figures: [string, string][], wrong: ScoredItem[]): Promise<string> {
  const section = {
    title: 'Grounding accuracy',
    summary: ['A point counts if it is inside the box. The ranges are 95% Wilson intervals.'],
    columns: [{ by: 'candidate' as const, name: model }],
    figures: figures.map(([name, text]) => ({ name, cells: [{ text }] })),
    exhibitsTitle: `Wrong answers: ${wrong.length}`,
    exhibits: await pLimit(2).map(wrong.slice(0, mostExhibits), exhibitOf),
  };
  return renderPage(section.title, [section]);
}
