// The same steps for a widget on every library, with values drawn by seed.
import { inSeededOrder } from '../bench/seeded-order.ts';

const kinds = [
  'select',
  'combobox',
  'date',
  'slider',
  'tabs',
  'menu',
  'tree',
  'table',
  'dialog',
  'upload',
  'drag',
  'editor',
] as const;
type Kind = (typeof kinds)[number];

export interface Library {
  page: string;
  framework: string;
  lacks?: Kind[];
  /** Those whose page can ignore a change. */
  stuck?: Kind[];
  /** How its date field is typed. */
  date: 'iso' | 'us';
  /** Its tree opens by an arrow alone, which has no name. */
  opensTreeByKey?: boolean;
  heldOut?: boolean;
}

export interface WidgetCase {
  id: string;
  library: Library;
  kind: Kind;
  isStuck: boolean;
  steps: object[];
  /** The page's own state after them. */
  state: string;
}

const controlled: Kind[] = ['select', 'slider', 'drag'];

export const libraries: Library[] = [
  { page: 'mui.jsx', framework: 'React', lacks: ['editor'], stuck: [...controlled, 'combobox'], date: 'us' },
  { page: 'antd.jsx', framework: 'React', lacks: ['editor'], stuck: [...controlled, 'combobox'], date: 'iso' },
  { page: 'element-plus.js', framework: 'Vue', stuck: ['select', 'combobox'], date: 'iso' },
  { page: 'angular-material.js', framework: 'Angular', lacks: ['editor'], stuck: ['drag'], date: 'us' },
  { page: 'shoelace.js', framework: 'web components', lacks: ['combobox', 'table', 'upload', 'drag'], date: 'iso' },
  { page: 'mantine.jsx', framework: 'React', stuck: [...controlled, 'combobox'], date: 'us', heldOut: true },
  { page: 'primevue.js', framework: 'Vue', lacks: ['drag'], date: 'us', opensTreeByKey: true, heldOut: true },
];

const words = (text: string): string[] => text.split(', ');
const pairs = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => `${first} ${second}`));

export const data = {
  countries: words(
    'Austria, Belgium, Chile, Denmark, Egypt, Finland, Guinea, Guinea-Bissau, India, Japan, Kenya, Latvia, Niger, Nigeria, Oman, Peru',
  ),
  cities: pairs(
    'North, South, East, West, New, Old',
    'Ashby, Brook, Cliff, Dale, Field, Haven, Market, Port, Ridge, Wood',
  ),
  people: pairs('Ana, Ben, Cleo, Dan, Eva, Finn', 'Berg, Costa, Diaz, Evans, Frey'),
  fruit: words('Apple, Fig, Pear, Plum'),
  tasks: words('Plan, Build, Test, Ship'),
  tabs: words('General, Billing, Members, Security'),
  actions: words('Edit, Duplicate, Archive, Share'),
};

function draw(kind: Kind, library: Library, pick: <Item>(items: Item[]) => Item): Pick<WidgetCase, 'steps' | 'state'> {
  const given = (state: string, steps: (value: string) => object[]): Pick<WidgetCase, 'steps' | 'state'> => ({
    state,
    steps: steps(state),
  });
  const choose =
    (from: string) =>
    (select: string): object[] => [
      { select, from },
      { check: from, value: select },
    ];
  const open = library.opensTreeByKey ? [{ tap: 'Fruit' }, { press: 'ArrowRight' }] : [{ tap: 'Fruit' }];
  switch (kind) {
    case 'select':
      return given(pick(data.countries), choose('Country'));
    case 'combobox':
      return given(pick(data.cities), choose('City'));
    case 'date':
      return given(`2027-${pick(words('03, 07, 11'))}-${pick(words('04, 15, 28'))}`, (date) => [
        { type: library.date === 'iso' ? date : date.replace(/(.{4})-(..)-(..)/, '$2/$3/$1'), into: 'Start date' },
        { press: 'Enter' },
      ]);
    case 'slider':
      return given(pick(words('0, 35, 60, 85, 100')), (type) => [{ type, into: 'Volume' }]);
    case 'tabs':
      return given(pick(data.tabs.slice(1)), (tab) => [
        { tap: tab },
        { check: tab, is: 'selected' },
        { see: `About ${tab}` },
      ]);
    case 'menu':
      return given(pick(data.actions), (tap) => [{ tap: 'Actions' }, { tap }]);
    case 'tree':
      return given(pick(data.fruit), (tap) => [...open, { tap }]);
    case 'table':
      return given(pick(data.people), (name) => [{ tap: 'checkbox', in: name }]);
    case 'dialog':
      return given(pick(data.cities), (type) => [{ tap: 'Rename' }, { type, into: 'New name' }, { tap: 'Confirm' }]);
    case 'upload':
      return given('note.txt', (upload) => [{ upload, into: 'Choose file' }]);
    case 'drag': {
      const to = pick([1, 2, 3]);
      const [first = '', ...rest] = data.tasks;
      return given(rest.toSpliced(to, 0, first).join(), () => [{ drag: first, to: data.tasks[to] }]);
    }
    case 'editor':
      return given(pick(['Meet at noon', 'if (a) { b("c"); }', 'Prices: 3 + 4']), (type) => [{ type, into: 'Notes' }]);
  }
}

export const nameOf = ({ page }: Library): string => page.replace(/\.jsx?$/, '');

export function casesOf(library: Library, seed: number): WidgetCase[] {
  return kinds
    .filter((kind) => !library.lacks?.includes(kind))
    .flatMap((kind) => {
      const id = `${nameOf(library)}-${kind}`;
      const pick = <Item>(items: Item[]): Item => inSeededOrder(items, `${seed} ${id}`, String)[0] as Item;
      const drawn = { id, library, kind, isStuck: false, ...draw(kind, library, pick) };
      // With no check after it, the action has to notice by itself.
      const stuck = { ...drawn, id: `${id}-stuck`, isStuck: true, steps: drawn.steps.slice(0, 1) };
      return library.stuck?.includes(kind) ? [drawn, stuck] : [drawn];
    });
}
