// Builds screens for tests.
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { Affordance, type ElementSchema, Grouping, type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';

type Traits = Omit<MessageInitShape<typeof ElementSchema>, '$typeName'>;

export interface Part {
  traits: Traits;
  children: Part[];
}

export const part = (traits: Traits, ...children: Part[]): Part => ({ traits, children });
export const text = (words: string, traits: Traits = {}): Part => part({ role: 'text', text: words, ...traits });
export const heading = (words: string): Part => part({ role: 'heading', text: words });
export const control = (role: string, label: string, traits: Traits = {}): Part =>
  part({ role, name: label, text: label, accepts: [Affordance.TAPPABLE], ...traits });
export const row = (...cells: Part[]): Part => part({ role: 'row', grouping: Grouping.ITEM }, ...cells);
export const table = (...rows: Part[]): Part => part({ role: 'table', grouping: Grouping.SECTION }, ...rows);

/** The cells of a row are 100 pixels wide and side by side. Everything else is on a line of its own. */
export function screenOf(...parts: Part[]): Screen {
  const elements: Traits[] = [];
  let line = 0;
  function add({ traits, children }: Part, parent: number, column: number | undefined): void {
    if (column === undefined) line++;
    const bounds = { x: (column ?? 0) * 100, y: line * 20, width: 100, height: 20 };
    const index = elements.push({ parent, bounds, visibility: Visibility.IN_VIEW, ...traits }) - 1;
    for (const [position, child] of children.entries())
      add(child, index, column ?? (traits.role === 'row' || traits.role === 'text' ? position : undefined));
  }
  add(part({ role: 'page', grouping: Grouping.PAGE }, ...parts), -1, undefined);
  return create(ScreenSchema, { url: 'http://localhost/', width: 1280, height: 800, elements });
}
