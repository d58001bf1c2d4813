import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Project, stepsYaml } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { installInto, runSpecs } from './spec-project.ts';

const shop = `<table><thead><tr><th>Name</th><th>Manager</th><th>Status</th><th></th></tr></thead><tbody>
  <tr><td>Alice</td><td>Bob</td><td>Paid</td><td><button onclick="$('output').value = 'Removed Alice'">Remove</button></td></tr>
  <tr><td>Bob</td><td>Eve</td><td>Due</td><td><button onclick="$('output').value = 'Removed Bob'">Remove</button></td></tr></tbody></table>
  <h2>Open</h2><ul><li>Lamp</li></ul><h2>Sent</h2><ul><li>Desk</li></ul>
  <div><p><span>Shipping</span> <span>$5</span></p><p><span>Total</span> <span>$30</span></p></div>
  <dl><dt>Order number</dt><dd>A-17</dd><dt>Carrier</dt><dd>Post</dd></dl><p>Coupon: SPRING</p>
  <label>Note <input></label> <span data-testid="badge">New</span> <output></output>
  <label>City <input onkeyup="$('output').value = event.key === 'Escape' ? 'Closed' : 'Suggest ' + this.value"></label>
  <input id="dark" type="checkbox" style="position: absolute; clip: rect(0, 0, 0, 0)"><label for="dark">Dark</label>
  <button onclick="$('output').value = confirm('Sure?')">Clear</button>
  <button onclick="fetch('/slow').then(() => $('output').value = 'Sold out')">Order</button>
  <iframe srcdoc="<button onclick=&quot;this.after('Card taken')&quot;>Pay</button>"></iframe> <a href="/terms" target="_blank">Terms</a>`;

const passing = {
  places: [
    '{ see: Paid, in: Status }',
    '{ not-see: Eve, in: Name }',
    '{ see: Desk, in: Sent }',
    '{ not-see: Desk, in: Open }',
    '{ see: $30, in: Total }',
    '{ not-see: $30, in: Shipping }',
    '{ not-see: Post, in: Order number }',
    '{ do: Remove Bob, via: [{ tap: Remove, in: Bob }] }',
    'see: Removed Bob',
  ],
  reading: [
    '{ read: Total, as: total }',
    '{ read: Order number, as: order }',
    '{ read: Coupon, as: coupon }',
    '{ read: Status, in: Alice, as: status }',
    '{ type: "${total} ${order} ${coupon} ${status}", into: Note }',
    '{ check: Note, value: $30 A-17 SPRING Paid }',
  ],
  input: [
    '{ type: Osl, into: City }',
    'see: Suggest Osl',
    'press: esc',
    '{ see: Closed, timeout: 6s }',
    'tap: Dark',
    '{ check: Dark, is: checked }',
    'tap: Clear',
    'see: Sure?',
    'dialog: accept',
  ],
  elsewhere: ['tap: Pay', 'see: Card taken', 'tap: Terms', 'see: No refunds', 'see-url: /terms'],
  picking: [
    '{ tap: Remove, nth: 1 }',
    '{ if: { see: Removed Alice }, then: [reload] }',
    '{ if: { see: Cookies }, then: [tap: Accept] }',
    'not-see: Removed',
    'see: { test-id: badge }',
    '{ see: Post, in: { css: dl } }',
  ],
  people: [
    'person: Ada',
    '{ tap: Remove, in: Alice }',
    'person: Ben',
    'not-see: Removed',
    'person: Ada',
    'see: Removed',
  ],
};
const failing = [
  '{ see: Paid, in: Name }',
  '{ see: Desk, in: Open }',
  '{ see: $30, in: Shipping }',
  '{ see: Paid, in: Bob }',
  '{ do: Order, via: [tap: Order, not-see: Sold out] }',
];

test('an exported spec passes where its test does, and fails where that fails', { timeout: 240_000 }, async () => {
  const site = await serve({ '/': shop, '/slow': () => sleep(400, ''), '/terms': '<h1>No refunds</h1>' });
  const fileOf = (steps, top = '') => `url: ${site.url}\n${top}\n${stepsYaml(steps)}`;
  const project = new Project({
    ...Object.fromEntries(Object.entries(passing).map(([name, steps]) => [`pass/${name}.qa.yaml`, fileOf(steps)])),
    'pass/rows.qa.yaml': fileOf(['see: ${thing}'], 'data: [{ thing: Lamp }, { thing: Desk }]'),
    ...Object.fromEntries(failing.map((step, at) => [`fail/wrong-${at}.qa.yaml`, fileOf([step])])),
    'playwright.config.js': `module.exports = { workers: 1, timeout: 90000,
      use: { launchOptions: { executablePath: process.env.QA_AGENT_BROWSER } } };`,
  });
  expect((await project.runAll({ paths: ['pass'] })).map(({ reason }) => reason)).toEqual(Array(8).fill(''));
  const { stdout: spec, stderr } = await project.command('export', '.');
  expect(stderr).toBe('');

  installInto(project.folder);
  // Those that are to fail need not be waited for, or have a worker each.
  const hurried = spec.replace(/test\('wrong.*/g, '$& test.fail(); const expect = hasty;');
  project.write({ 'all.spec.ts': `${hurried}\nconst hasty = expect.configure({ timeout: 700 });` });
  const results = await runSpecs(project.folder, {});
  expect(Object.fromEntries(results.map(({ title, errors }) => [title, errors.join()]))).toEqual({
    ...Object.fromEntries([...Object.keys(passing), 'rows (row 1)', 'rows (row 2)'].map((title) => [title, ''])),
    ...Object.fromEntries(failing.map((_, at) => [`wrong-${at}`, expect.stringMatching(/toBe(GreaterThan)?\(/)])),
  });
});
