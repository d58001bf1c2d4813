import { Grouping, Visibility } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadDump, coverageOf, readPhoneScreen } from './index.ts';

const android = (inner) =>
  `<hierarchy width="400" height="800"><node bounds="[0,0][400,800]">${inner}</node></hierarchy>`;
const ios = (inner) =>
  `<XCUIElementTypeApplication x="0" y="0" width="400" height="800">${inner}</XCUIElementTypeApplication>`;
const box = (y, height = 40) => `x="0" y="${y}" width="400" height="${height}"`;
const elementsOf = (source) => readPhoneScreen(source).screen.elements;
const seeded = { seed: 8, numRuns: 200 };

test.each([
  ['', 'empty'],
  ['{}', 'not XML'],
  ['<hierarchy><node>', 'malformed'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><hierarchy/>', 'DOCTYPE'],
  [android('<node/>'.repeat(10_001)), 'more than 10000 nodes'],
  [android('<node>'.repeat(600) + '</node>'.repeat(600)), 'deeper than 500'],
])('refuses bad dump %#', (source, cause) => {
  expect(() => readPhoneScreen(source)).toThrow(cause);
});

test('any text survives, however it is escaped', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (text) => {
      const escaped = text.replace(/[^a-z]/g, (unit) => `&#${unit.charCodeAt(0)};`);
      const [, field] = elementsOf(android(`<node class="EditText" text="${escaped}" bounds="[0,0][9,9]"/>`));
      expect(field.value).toBe(text);
    }),
    seeded,
  );
});

test('a damaged dump gives a well-formed screen or a clear error', () => {
  const whole = android(
    '<node class="ListView" scrollable="true" bounds="[0,0][400,300]"><node text="a" bounds="[0,0][400,50]"/><node text="a" bounds="[0,50][400,99]"/></node>',
  );
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(9), fc.string({ maxLength: 4 }), (at, length, text) => {
      let elements = [];
      try {
        elements = elementsOf(whole.slice(0, at) + text + whole.slice(at + length));
      } catch (error) {
        expect(error).toBeInstanceOf(BadDump);
      }
      expect(elements.every(({ parent }, index) => parent < index)).toBe(true);
      expect(new Set(elements.map(({ ref }) => ref)).size).toBe(elements.length);
    }),
    seeded,
  );
});

test("a hint is not a field's value, and typing keeps its ref", () => {
  const [empty, filled] = ['Email', 'ada'].map(
    (text) => elementsOf(android(`<node class="EditText" hint="Email" text="${text}" bounds="[0,0][99,40]"/>`))[1],
  );
  expect(empty).toMatchObject({ value: '', placeholder: 'Email' });
  expect(filled).toMatchObject({ value: 'ada', ref: empty.ref });
});

test('a toast is a notice', () => {
  const source = android('').replace('</hierarchy>', '<android.widget.Toast text="Saved"/></hierarchy>');
  expect(elementsOf(source).slice(1)).toMatchObject([
    { grouping: Grouping.NOTICE },
    { text: 'Saved', visibility: Visibility.IN_VIEW },
  ]);
});

test('iOS says what is under the keyboard or an alert, and leaves out what is hidden', () => {
  const button = `<XCUIElementTypeButton label="Send" ${box(700)}/><XCUIElementTypeStaticText label="Error" visible="false" ${box(100)}/>`;
  expect(elementsOf(ios(`${button}<XCUIElementTypeKeyboard ${box(500, 300)}/>`)).slice(1)).toMatchObject([
    { name: 'Send', visibility: Visibility.COVERED },
  ]);
  const alert = `<XCUIElementTypeAlert ${box(300, 99)}><XCUIElementTypeButton label="OK" ${box(320)}/></XCUIElementTypeAlert>`;
  const visibilities = Object.fromEntries(
    elementsOf(ios(button + alert)).map(({ name, visibility }) => [name, visibility]),
  );
  expect(visibilities).toMatchObject({ Send: Visibility.BEHIND_MODAL, OK: Visibility.IN_VIEW });
});

test('a canvas does not count as covered', () => {
  const source = android(
    '<node text="Score" bounds="[0,0][400,80]"/><node class="SurfaceView" clickable="true" bounds="[0,80][400,800]"/>',
  );
  expect(coverageOf(readPhoneScreen(source).screen)).toEqual({
    share: 0.1,
    largestGap: { x: 0, y: 80, width: 400, height: 720 },
  });
});
