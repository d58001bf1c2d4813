import { create } from '@bufbuild/protobuf';
import { BundleSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { planWatch } from './plan-watch.ts';
import { isSameBuild, namesBuild } from './probes.ts';

const bodies = { use: (skill) => ({ skill }), request: () => ({}), check: () => ({}) };
function step(text) {
  const [kind, rest] = text.split(': ');
  const name = Object.hasOwn(bodies, kind) ? kind : 'check';
  return { text, body: { case: name, value: bodies[name](rest) } };
}
function entriesOf(scripts, nameOf = (index) => `test ${index}`) {
  const target = { name: 'default', url: 'https://shop.test/' };
  const tests = scripts.map((texts, index) => ({ name: nameOf(index), target, steps: texts.map(step) }));
  const skills = { 'sign-in': { steps: [step('tap: Enter')] }, seed: { steps: [step('request: /seed')] } };
  return planWatch(create(BundleSchema, { tests, skills })).tests.map(({ entrySteps }) => entrySteps.join());
}
const five = (script) => Array.from({ length: 5 }, (_, index) => script(index));

test('the way in is the first skill on screen, or the first steps that most tests share', () => {
  expect(entriesOf(five(() => ['use: seed', 'request: /x', 'use: sign-in', 'see: A']))).toEqual(five(() => '2'));
  expect(entriesOf(five((index) => ['type: ada', 'tap: Enter', `tap: ${index}`, 'see: A']))).toEqual(five(() => '0,1'));
});

test("a few tests, one test's variants and a test's last step make no way in", () => {
  const script = () => ['use: sign-in', 'see: A'];
  expect(entriesOf(five(script).slice(1))).toEqual(['', '', '', '']);
  expect(entriesOf(five(script), () => 'one')).toEqual(five(() => ''));
  expect(entriesOf(five(() => ['see: A']))).toEqual(five(() => ''));
});

test('a build is named whole, or by the start of its commit', () => {
  const sha = '0123456789abcdef0123456789abcdef01234567';
  expect([isSameBuild('0123456', sha), isSameBuild(sha.toUpperCase(), '01234567')]).toEqual([true, true]);
  expect([isSameBuild('012345', sha), isSameBuild('', sha), isSameBuild('1234567', '12345678')]).not.toContain(true);
  expect(['Build 1.4.', '{"v":"1.4"}'].map((text) => namesBuild(text, '1.4'))).toEqual([true, true]);
  expect(['1.4.1', '1.4-rc', '11.4', '0.1.4'].map((text) => namesBuild(text, '1.4'))).not.toContain(true);
});
