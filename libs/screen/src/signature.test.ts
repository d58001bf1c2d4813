import { Grouping, MissReason, type Screen } from '@qa-agent/proto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { control, heading, type Part, part, row, screenOf, table, text } from './sample-screens.ts';
import { findBySignature, signatureOf } from './signature.ts';

const learn = (screen: Screen, ref: string) =>
  signatureOf(
    screen,
    screen.elements.findIndex((element) => element.ref === ref),
  );

/** The ref of what is found on `after`, or the reason for the miss. */
function refind(before: Screen, ref: string, after: Screen) {
  const found = findBySignature(after, learn(before, ref));
  return found.index === undefined ? MissReason[found.reason] : after.elements[found.index].ref;
}

describe('a remembered control', () => {
  test('is found by its tooltip after its name has changed', () => {
    const icon = (name: string) =>
      screenOf(control('button', name, { text: '', tooltip: 'Confirm changes', ref: 'ok' }));
    expect(refind(icon('ok'), 'ok', icon('Confirm changes'))).toBe('ok');
  });

  test('is found after its label has lost a colon, and not after it has gained a word or an arrow', () => {
    const field = (name: string) => screenOf(control('textbox', name, { text: '', ref: 'field' }));
    expect(refind(field('Name:'), 'field', field('Name *'))).toBe('field');
    expect(refind(field('Name:'), 'field', field('Last name:'))).toBe('NOT_FOUND');
    expect(refind(field('Page ›'), 'field', field('‹ Page'))).toBe('NOT_FOUND');
  });

  test('that was alone is not taken for one that reads the same and is named for someone else', () => {
    const only = (who: string) => screenOf(control('button', `Delete ${who}`, { text: 'Delete', ref: who }));
    expect(refind(only('Bob'), 'Bob', only('Alice'))).toBe('NOT_FOUND');
  });

  test('wins over a newcomer that shares only one of its labels', () => {
    const [own, newcomer] = [control('button', 'Mail', { ref: 'own' }), control('button', 'Hint', { text: 'Mail' })];
    expect(refind(screenOf(own), 'own', screenOf(newcomer, own))).toBe('own');
  });

  test('is known by the heading above it', () => {
    const filter = (title: string) => [heading(title), table(row(control('link', 'No', { ref: title })))];
    const [staff, active] = [filter('By staff status'), filter('By active')];
    expect(refind(screenOf(...staff, ...active), 'By active', screenOf(...active, ...staff))).toBe('By active');
    expect(refind(screenOf(...staff, ...active), 'By active', screenOf(...staff))).toBe('OTHER_CONTEXT');
  });

  test('is known by words before a date, which will be another tomorrow', () => {
    const on = (date: string) =>
      screenOf(table(row(text(date), text('Bob'), control('button', 'Pay', { ref: 'pay' }))));
    expect(refind(on('1st May'), 'pay', on('2nd May'))).toBe('pay');
  });
});

describe('after rows are shuffled and removed', () => {
  const cells = fc.uniqueArray(fc.constantFrom('Bob', 'Bob Smith', 'Alice', 'admin', '42', '太郎', 'ليلى'), {
    minLength: 1,
    maxLength: 3,
  });
  const layouts: Record<string, (words: string[], ref: string) => Part> = {
    rows: (words, ref) => row(...words.map((word) => text(word)), control('button', 'Delete', { ref })),
    'rows with a nameless checkbox': (words, ref) =>
      row(control('checkbox', '', { ref, checked: false }), ...words.map((word) => text(word))),
    'cards with a footer': (words, ref) =>
      part(
        { role: 'article', grouping: Grouping.ITEM },
        ...words.map(heading),
        part({ role: 'group' }, control('link', 'Edit'), control('link', 'Delete', { ref })),
      ),
    'sentences with a link': (words, ref) =>
      part({ role: 'text', text: `${words.join(' - ')} Delete` }, control('link', 'Delete', { ref })),
  };
  // Rows that say the same are the same to a person, so those here differ.
  const lists = fc
    .uniqueArray(cells, { minLength: 1, maxLength: 6, selector: (words) => words.toSorted().join() })
    .chain((rows) =>
      fc.record({ rows: fc.constant(rows), chosen: fc.constantFrom(...rows), later: fc.shuffledSubarray(rows) }),
    );

  test.each(Object.entries(layouts))('%s: the same control is found or none is', (_, layout) => {
    const draw = (rows: string[][]) => screenOf(table(...rows.map((words) => layout(words, words.join()))));
    const property = fc.property(lists, ({ rows, chosen, later }) => {
      const found = refind(draw(rows), chosen.join(), draw(later));
      const hasFullerTwin = rows.some((other) => other !== chosen && chosen.every((word) => other.includes(word)));
      if (later.includes(chosen) && !hasFullerTwin) expect(found).toBe(chosen.join());
      else expect([chosen.join(), 'NOT_FOUND', 'OTHER_CONTEXT', 'AMBIGUOUS']).toContain(found);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('on any screen, a signature finds its own element or reports ambiguity', () => {
  const label = fc.constantFrom('', 'Save', 'Save:', 'Save as', 'Bob', '3');
  const leaf = fc.oneof(
    label.filter(Boolean).map((words) => text(words)),
    label.filter(Boolean).map(heading),
    fc
      .tuple(fc.constantFrom('button', 'link'), label, label, label)
      .map(([role, name, words, tooltip]) => control(role, name, { text: words, tooltip: words ? '' : tooltip })),
  );
  const grouping = fc.constantFrom(Grouping.GROUPING_UNSPECIFIED, Grouping.ITEM, Grouping.SECTION, Grouping.DIALOG);
  const around = (inner: fc.Arbitrary<Part>) =>
    fc.oneof(
      leaf,
      fc
        .tuple(grouping, fc.array(inner, { minLength: 1, maxLength: 4 }))
        .map(([kind, children]) => part({ role: 'group', grouping: kind }, ...children)),
    );
  const property = fc.property(fc.array(around(around(leaf)), { maxLength: 5 }), (parts) => {
    const screen = screenOf(...parts);
    screen.elements.forEach(({ accepts }, index) => {
      if (accepts.length === 0) return;
      const found = findBySignature(screen, signatureOf(screen, index));
      expect(found.index ?? MissReason[found.reason]).toBeOneOf([index, 'AMBIGUOUS']);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
