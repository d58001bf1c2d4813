import { create } from '@bufbuild/protobuf';
import { Affordance, FactKind, FactSchema, MissReason, type Screen } from '@qa-agent/proto';
import { describe, expect, test } from 'vitest';
import { valueFor } from './captions.ts';
import { verifyFact } from './facts.ts';
import { findByLabel, type Purpose } from './find-by-label.ts';
import { control, part, row, screenOf, table, text } from './sample-screens.ts';
import { findBySignature, signatureOf } from './signature.ts';

function find(screen: Screen, label: string, within = '', purpose: Purpose = 'point') {
  const found = findByLabel(screen, label, within, purpose);
  return found.index === undefined ? MissReason[found.reason] : screen.elements[found.index].ref;
}

function read(screen: Screen, label: string, within = '') {
  const found = findByLabel(screen, label, within, 'read');
  return found.index === undefined ? MissReason[found.reason] : valueFor(screen, found.index, label);
}

const person = (name: string, email: string) =>
  row(
    control('checkbox', '', { checked: false, ref: `choose ${name}` }),
    text(name),
    email ? text(email) : part({ role: 'group' }),
    control('textbox', '', { accepts: [Affordance.EDITABLE], ref: `quota of ${name}` }),
    control('button', 'x', { text: '', tooltip: 'Remove', ref: `remove ${name}` }),
  );
const headers = row(...['', 'Name', 'Email', 'Quota'].map((title) => part({ role: 'columnheader' }, text(title))));
const people = screenOf(table(headers, person('Bob', 'bob@example.com'), person('Bob Smith', '')));

describe('an element is named', () => {
  test('by its tooltip, unless another has that label', () => {
    expect(find(people, 'Remove', 'Bob')).toBe('remove Bob');
    const both = screenOf(control('button', 'x', { tooltip: 'Remove' }), control('link', 'Remove', { ref: 'link' }));
    expect(find(both, 'Remove')).toBe('link');
  });

  test('by its kind, in a row only', () => {
    expect(find(people, 'checkbox', 'Bob Smith')).toBe('choose Bob Smith');
    expect(find(screenOf(control('checkbox', '', { checked: false })), 'checkbox')).toBe('NOT_FOUND');
    expect(find(screenOf(row(text('Bob'), control('link', 'Delete'))), 'Link', 'Bob')).toBe('NOT_FOUND');
  });

  test('by the header of its column', () => {
    expect(find(people, 'Quota', 'Bob', 'type')).toBe('quota of Bob');
    expect(find(people, 'Quota', '', 'type')).toBe('AMBIGUOUS');
  });
});

describe('reading', () => {
  test('a header gives the cell under it, never the next header or a neighbour', () => {
    expect(read(people, 'Email', 'Bob')).toBe('bob@example.com');
    expect(read(people, 'Email', 'Bob Smith')).toBe('NOT_FOUND');
    expect(read(people, 'Name')).toBe('AMBIGUOUS');
  });

  test('a caption gives what is after, below or, on a tile, above it', () => {
    expect(read(screenOf(text('Total: $30')), 'Total')).toBe('$30');
    expect(read(screenOf(row(text('Total'), text('$30'))), 'Total')).toBe('$30');
    expect(read(screenOf(text('Total'), text('$30')), 'Total')).toBe('$30');
    const tile = (figure: string, caption: string) => part({ role: 'group' }, text(figure), text(caption));
    expect(read(screenOf(tile('12', 'Open'), tile('7', 'Closed')), 'Open')).toBe('12');
  });

  test('a short term gives its indented description, and never the next term', () => {
    const at = (x: number, y: number) => ({ bounds: { x, y, width: 16, height: 18 } });
    expect(read(screenOf(text('ID', at(8, 0)), text('77', at(48, 18))), 'ID')).toBe('77');
    expect(read(screenOf(text('ID', at(8, 0)), text('77', at(300, 18))), 'ID')).toBeUndefined();
    const term = (...texts: string[]) => part({ role: 'term' }, ...texts.map((words) => text(words)));
    expect(read(screenOf(term('Phone'), term('City', 'Oslo')), 'Phone')).toBeUndefined();
  });

  test('a caption with no value gives nothing', () => {
    expect(read(screenOf(table(row(text('Phone')), row(text('City'), text('Oslo')))), 'Phone')).toBeUndefined();
    expect(read(screenOf(text('Phone:'), text('City:'), text('Oslo')), 'Phone')).toBeUndefined();
  });
});

test('the work grows in line with the length of a list', () => {
  function elementsRead(rows: number): number {
    const member = (_: unknown, at: number) => row(text(`User ${at}`), text('Active'), control('button', 'Delete'));
    const screen = screenOf(table(...Array.from({ length: rows }, member)));
    const last = screen.elements.length - 1;
    let reads = 0;
    screen.elements = new Proxy(screen.elements, {
      get(elements, key) {
        reads++;
        return Reflect.get(elements, key);
      },
    });
    expect(findBySignature(screen, signatureOf(screen, last)).index).toBe(last);
    expect(find(screen, 'Delete', 'Active')).toBe('AMBIGUOUS');
    const fact = create(FactSchema, { kind: FactKind.HAS_COUNT, text: 'Delete', within: 'Active', value: `${rows}` });
    expect(verifyFact(screen, fact).result.holds).toBe(true);
    return reads;
  }
  expect(elementsRead(1000) / elementsRead(100)).toBeLessThan(12);
});
