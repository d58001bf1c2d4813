import { Affordance } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { findByLabel } from './find-by-label.ts';
import { control, heading, part, screenOf, text } from './sample-screens.ts';

const field = (name, traits = {}) =>
  part({ role: 'textbox', name, ref: 'it', accepts: [Affordance.EDITABLE], ...traits });
const list = (name, shown) => control('combobox', name, { text: shown, ref: 'it', accepts: [Affordance.SELECTABLE] });
const slider = () => field('', { role: 'slider' });

function find(label, purpose, ...parts) {
  const screen = screenOf(...parts);
  const { index, message } = findByLabel(screen, label, '', purpose);
  return index === undefined ? message : screen.elements[index].ref || screen.elements[index].role;
}

test('a control is found by the text before it', () => {
  expect(find('Notes', 'type', heading('Notes'), field(''))).toBe('it');
  expect(find('Size', 'select', text('Size'), text('*'), list('Open', 'Large'))).toBe('it');
  expect(find('Size', 'read', text('Size'), list('Open', 'Large'))).toBe('it');
  expect(find('Volume', 'type', text('Volume'), text('30%'), slider())).toBe('it');
  const editor = field('Editor content', { bounds: { x: 0, y: 80, width: 100, height: 200 } });
  expect(find('Body', 'type', text('Body'), control('button', 'Bold'), editor)).toBe('it');
});

test('a label at the side of a toolbar is that of the editor under it', () => {
  const label = part({ role: 'text', text: 'Notes', bounds: { x: 0, y: 5, width: 40, height: 20 } });
  const tool = control('button', 'Bold', { text: '', bounds: { x: 60, y: 8, width: 24, height: 24 } });
  const editor = (y) => field('', { bounds: { x: 50, y, width: 400, height: 42 } });
  expect(find('Notes', 'type', label, tool, editor(42))).toBe('it');
  expect(find('Notes', 'type', label, tool, editor(300))).toBe('there is no field "Notes"');
});

test('line numbers do not part an editor from its label', () => {
  const at = (words, x, y) => part({ role: 'text', text: words, bounds: { x, y, width: 30, height: 16 } });
  const editor = field('', { bounds: { x: 50, y: 30, width: 400, height: 40 } });
  expect(find('Query', 'type', at('Query', 0, 0), at('1', 10, 32), at('2', 10, 50), editor)).toBe('it');
  expect(find('Query', 'type', at('Query', 0, 0), at('30', 10, 32), editor)).toBe('there is no field "Query"');
});

test('a tab is read, and not the box that it draws inside itself', () => {
  const traits = { text: 'Billing', accepts: [Affordance.TAPPABLE] };
  const tab = part({ ...traits, role: 'tab', name: 'Billing', ref: 'it' }, part({ ...traits, role: 'clickable' }));
  expect(find('Billing', 'read', tab)).toBe('it');
});

test('a label whose field has gone does not stand for the next one', () => {
  const missing = 'there is no field "Email"';
  expect(find('Email', 'type', text('Email'), field('Phone'))).toBe(missing);
  expect(find('Email', 'type', text('Email'), text('Phone'), field(''))).toBe(missing);
  expect(find('Email', 'type', heading('Email'), field('', { placeholder: 'Phone' }))).toBe(missing);
  expect(find('Email', 'type', text('Email'), field('', { bounds: { x: 0, y: 300, width: 99, height: 20 } }))).toBe(
    missing,
  );
  expect(find('Total', 'read', text('Total'), text('$30'), field(''))).toBe('text');
});

test('a list is known by its name without its choice', () => {
  expect(find('Level', 'point', text('Level'), list('Level Senior', 'Senior'))).toBe('it');
  expect(find('Level', 'select', list('Senior Level', 'Senior'))).toBe('it');
});

test('an open branch is known by its first text', () => {
  const traits = {
    role: 'treeitem',
    name: 'Projects Plan',
    text: 'Projects Plan',
    ref: 'it',
    accepts: [Affordance.TAPPABLE],
  };
  const tree = part(traits, text('Projects'), control('treeitem', 'Plan', { ref: 'leaf' }));
  expect([find('Projects', 'read', tree), find('Plan', 'read', tree)]).toEqual(['it', 'leaf']);
});
