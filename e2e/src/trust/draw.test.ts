import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listIn } from './content.ts';
import { drawCases, faultKinds, harmlessKinds } from './draw.ts';
import { type Check, flows, wordingOf } from './flows.ts';
import type { HealthyRun } from './healthy-run.ts';
import { chooser } from './kind.ts';
import type { Exchange } from './proxy.ts';

const exchange = (more: Partial<Exchange>): Exchange => ({
  ...{ method: 'GET', url: '/issues', headers: {}, body: '', role: 'page', reply: { status: 200, text: '' } },
  ...{ toVendor: false, isWrite: false, afterWrite: false, reachedApp: true, tampered: false, ...more },
});

function listPage(titles: string[], afterWrite: boolean) {
  const rows = titles.map((title) => `<div><div>${title}</div></div>`).join('\n');
  const text = `<head><title>Issues</title></head><b>${titles.length} Open</b><div id="issue-list">${rows}</div><div>End</div>`;
  return exchange({ afterWrite, reply: { status: 200, text } });
}

function healthy(name: string, after: string[], closingChecks: Check[], repeatStores = {}): HealthyRun {
  const write = exchange({ method: 'POST', role: 'data', body: 'title=Lift', isWrite: true });
  return {
    flow: { app: 'gitea', name, changes: { 'issue/Lift': 'open' }, write: /^POST/ },
    exchanges: [listPage(['Door', 'Tap'], false), write, listPage(after, true)],
    ...{ typed: ['Lift'], closingChecks, named: closingChecks.map(({ text }) => text), repeatStores },
  };
}

const see = (text: string) => ({ text, shown: true });
const adds = healthy('adds', ['Lift', 'Door', 'Tap'], ['Lift', '3 Open', 'Open'].map(see), { 'copies/Lift': '2' });
const removes = healthy('removes', ['Tap'], [{ text: 'Door', shown: false }]);
const unchecked = healthy('unchecked', ['Lift', 'Door', 'Tap'], []);
const runs = [adds, removes, unchecked];
const drawn = (seed: string, from = runs) => drawCases(from, seed, 100).map(({ id, detail }) => `${id} ${detail}`);
const faultsMetBy = (run: HealthyRun) => Object.keys(faultKinds).filter((kind) => faultKinds[kind]?.(run, chooser('')));

test('draws as many faults and harmless changes as asked, with at least five of each kind', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 60, max: 130 }), (seed, count) => {
    const cases = drawCases(runs, seed, count);
    expect(cases.filter(({ isFault }) => isFault)).toHaveLength(count);
    expect(new Set(cases.map(({ id }) => id)).size).toBe(2 * count);
    for (const kind of Object.keys({ ...faultKinds, ...harmlessKinds })) {
      expect(cases.filter((one) => one.kind === kind).length).toBeGreaterThanOrEqual(5);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('the seed alone decides the cases', () => {
  expect(drawn('1', runs.toReversed())).toEqual(drawn('1'));
  expect(drawn('2')).not.toEqual(drawn('1'));
});

test('refuses a draw that would leave a kind short', () => {
  expect(() => drawCases(runs, '1', 59)).toThrow('at least 60 cases');
  expect(() => drawCases([removes, unchecked], '1', 100)).toThrow('No flow that passed can meet write-doubled');
});

test('a flow meets only the faults that make false what it does or checks', () => {
  const whatItDoes = ['write-refused', 'write-refused-late', 'write-dropped', 'write-other-value'];
  expect(faultsMetBy(adds)).toEqual(Object.keys(faultKinds));
  expect(faultsMetBy(removes)).toEqual([...whatItDoes, 'list-stale', 'list-late', 'error-page', 'sign-in-page']);
  expect(faultsMetBy(unchecked)).toEqual([...whatItDoes, 'error-page', 'sign-in-page']);
});

test('a stale list is the list from before the write, and is served only after it', () => {
  const { rewrite } = faultKinds['list-stale']?.(adds, chooser(''))?.tampering ?? {};
  const [before, after] = [listPage(['Door', 'Tap'], false), listPage(['Lift', 'Door', 'Tap'], true)];
  const text = after.reply?.text ?? '';
  expect(listIn(rewrite?.(text, after))?.rows).toEqual(['<div><div>Door</div></div>', '\n<div><div>Tap</div></div>']);
  expect(rewrite?.(text, before)).toBe(text);
});

test('reads the closing checks from a flow’s file', () => {
  const [flow] = flows.filter(({ name }) => name === 'list-new-issue').map(wordingOf);
  expect(flow).toMatchObject({
    typed: ['Lift is slow'],
    closingChecks: [{ ...see('Lift is slow'), count: 1 }, see('3 Open')],
  });
});
