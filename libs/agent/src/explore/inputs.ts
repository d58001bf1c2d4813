// What is typed into a field. Each value is a template.

export const edges = ['suited to the brief', 'odd and long', 'odd characters', 'very long', 'empty', 'zero'] as const;
export type Filling = 'typical' | 'as it is' | (typeof edges)[number];

const typicalByType: Record<string, string> = {
  email: 'qa-${unique}@example.com',
  url: 'https://example.com/',
  tel: '2025550123',
  number: '2',
  password: 'Sample-${unique}-7',
  date: '2030-06-15',
  time: '10:30',
  'datetime-local': '2030-06-15T10:30',
  month: '2030-06',
  week: '2030-W24',
};

const odd = `<b>O'Neil</b> & "Co" 100% \\ ( Größe 👩‍💻 مرحبا 简历𠮷`;
export const longInput = 'Long'.repeat(100);
const textEdges: Partial<Record<Filling, string>> = {
  // One action tries both. A server that refuses the length hides the rest, so each is also tried alone, later.
  'odd and long': `${odd} ${longInput}`,
  'odd characters': odd,
  'very long': longInput,
};
const numberEdges: Partial<Record<Filling, string>> = {
  'odd and long': '-1',
  zero: '0',
  'very long': '99999999999999999999',
};

export interface Suggestions {
  typical?: string;
  edge?: string;
}

/** Undefined for a kind of field that takes no keys, such as a slider. */
export function typicalValue(inputType: string, suggested: Suggestions): string | undefined {
  if (['range', 'color'].includes(inputType)) return undefined;
  return suggested.typical || (typicalByType[inputType] ?? 'Sample${unique}');
}

/** Undefined where the edge does not fit the field, which then gets a typical value so that the form gets through. */
export function edgeValue(filling: Filling, inputType: string, suggested: Suggestions): string | undefined {
  if (filling === 'suited to the brief') return suggested.edge || undefined;
  if (filling === 'empty') return '';
  if (inputType === 'number') return numberEdges[filling];
  return ['', 'search'].includes(inputType) ? textEdges[filling] : undefined;
}
