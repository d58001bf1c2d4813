import { create } from '@bufbuild/protobuf';
import { BugKind, ExplorationSchema, MappedScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { Atlas } from './atlas.ts';
import { Findings } from './findings.ts';
import { KnownMap } from './known-map.ts';
import { Worth } from './worth.ts';

function worthOn(routes: string[]) {
  const known = new KnownMap('app', undefined, 1);
  const atlas = new Atlas(create(ExplorationSchema), known);
  atlas.map.screens.push(...routes.map((route) => create(MappedScreenSchema, { route })));
  return new Worth(atlas, known);
}

const lead = (screen: number, id: string, control = {}, filling = undefined) => ({
  screen,
  approach: { way: ['open'] },
  move: { id, key: id, fields: [], filling, control: { kind: 'button', likeness: id, family: id, ...control } },
});

test("a page's fragments share its part of the budget, and the links that leave it do not", () => {
  const worth = worthOn(['/reference#/a', '/reference#/b', '/orders']);
  const out = lead(1, 'out', { kind: 'link', leadsTo: '/orders' });
  const before = worth.of(out);
  for (let turn = 0; turn < 30; turn++) worth.noteTried(lead(0, `unfold ${turn}`), undefined);
  expect(worth.of(lead(1, 'more'))).toBeLessThan(worth.of(lead(2, 'more')) / 4);
  expect(worth.of(out)).toBe(before);
});

test('each value that is chosen from a list leaves the next worth less, and a button as it was', () => {
  const worth = worthOn(['/']);
  const [first, second] = ['red', 'green'].map((id) => lead(0, id, { isChoice: true, family: 'colours' }));
  const [before, button] = [worth.of(second), worth.of(lead(0, 'Save'))];
  worth.noteTried(first, undefined);
  expect(worth.of(second)).toBeLessThan(before / 2);
  expect(worth.of(lead(0, 'Save'))).toBeGreaterThan(button * 0.9);
});

test('a search is tried once, with odd values, and with typical ones only if that did nothing', () => {
  const worth = worthOn(['/']);
  const [typical, odd] = ['typical', 'odd and long'].map((filling) => lead(0, 'go', {}, filling));
  for (const { move } of [typical, odd]) move.fields = [{ kind: 'field', inputType: 'search' }];
  expect(worth.of(typical)).toBeLessThan(worth.of(odd) / 5);
  const before = worth.of(odd);
  worth.noteIdle(odd.move);
  expect(worth.of(typical)).toBe(before);
});

test('a control is worth a little in a row of another state, and a link that was tried on its own page is still to try', () => {
  const worth = worthOn(['/']);
  const [plain, ticked] = [undefined, 'ticked '].map((rowState) =>
    lead(0, 'edit', { isInRecord: true, words: '', rowState }),
  );
  const fresh = worth.of(ticked);
  worth.noteTried(plain, undefined);
  expect([worth.of(plain), worth.of(ticked) > 0, worth.of(ticked) < fresh / 2]).toEqual([0, true, true]);

  const [current, away] = [true, undefined].map((isCurrent) => lead(0, 'all', { kind: 'link', isCurrent }));
  expect(worth.of(current)).toBeLessThan(worth.of(away));
  worth.noteTried(current, 0);
  expect([worth.of(current), worth.of(away) > 0]).toEqual([0, true]);
});

test("a button that throws stands for its like on its own screen, and a dead one on all unless it is a form's", () => {
  const blamed = (kind: BugKind, isLocal = false) => {
    const [findings, { control }] = [
      new Findings(),
      lead(0, 'Save', { isLocal, locator: { label: 'Save', within: '' } }).move,
    ];
    const start = { entry: 0 };
    findings.add({ screen: 0, control, suspect: { kind, signature: 'x' } }, { start, way: [] }, { start, steps: [] });
    return [0, 1].map((screen) => findings.blames(control, screen));
  };
  expect(blamed(BugKind.UNCAUGHT_EXCEPTION)).toEqual([true, false]);
  expect(blamed(BugKind.DEAD_CONTROL)).toEqual([true, true]);
  expect(blamed(BugKind.DEAD_CONTROL, true)).toEqual([true, false]);
});
