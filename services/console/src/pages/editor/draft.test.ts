import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { newStep, readDraft, stepAtLine, unreadableSteps, unshownParts, withKind, writeDraft } from './draft.ts';

const source = `# Owned by the jobs team
Name: Save a job
url: /login
matrix: { locale: [ en-US, ja ] }
vars: { role: Backend engineer }
setup:
  - request: POST /api/jobs
    json: { remote: true, code: "007" }
steps:
  - use: sign-in
    with: { user: ada, password: "\${secret.ADA_PASSWORD}" }
  # The heart of it
  - do: Save the job
    via:
      - tap: Save # in the list
        timeout: 10s
      - back
  - { check: Note, value: "" }
`;
const plain = (text) => parse(text, { schema: 'failsafe' });

test('writes a test that was not changed as it was read', () => {
  expect(writeDraft(readDraft(source))).toBe(source);
});

test('keeps comments and unknown keys through an edit', () => {
  const draft = readDraft(source);
  draft.steps[1].via[0].text = 'Keep';
  draft.name = 'Keep a job';
  expect(writeDraft(draft)).toBe(source.replace('tap: Save', 'tap: Keep').replace('Save a job', 'Keep a job'));
  expect(unshownParts(draft.steps[1].via[0])).toEqual(['timeout: 10s']);
});

test('writes requests, mocks and events, and keeps what cannot be read yet', () => {
  const draft = readDraft(source);
  expect(draft.setup[0].fields.json).toBe('{ remote: true, code: "007" }');
  draft.steps = [
    { ...newStep('mock'), text: 'GET /a', fields: { status: '503', json: '{"n": 7, "code": "007"}' } },
    { ...newStep('events'), text: 'saved\n\n{ name: shown, count: 2 }' },
  ];
  expect(parse(writeDraft(draft)).steps).toEqual([
    { mock: 'GET /a', status: 503, json: { n: 7, code: '007' } },
    { events: [{ name: 'saved' }, { name: 'shown', count: 2 }] },
  ]);
  expect(readDraft(writeDraft(draft)).steps[1].text).toBe('saved\n{ name: shown, count: 2 }');
  draft.steps[0].fields.json = '{"n": *a';
  const kept = readDraft(writeDraft(draft));
  expect(kept.steps[0].fields.json).toBe('{"n": *a');
  expect([...unreadableSteps(kept).keys()]).toEqual([kept.steps[0].id]);
});

test('keeps expect-error through an edit, and through a change to another action', () => {
  const draft = readDraft('steps:\n  - { tap: Pay, expect-error: 503, timeout: 1s }\n');
  const after = (step) => plain(writeDraft({ ...draft, steps: [step] })).steps[0];
  const [step] = draft.steps;
  expect(after({ ...step, text: 'Buy' })).toEqual({ tap: 'Buy', 'expect-error': '503', timeout: '1s' });
  expect(after(withKind(step, 'do'))).toEqual({ do: 'Pay', 'expect-error': '503' });
  expect(after(withKind(step, 'see'))).toEqual({ see: 'Pay' });
});

test('reads a file with a BOM and CRLF alike', () => {
  expect(plain(writeDraft(readDraft(`\uFEFF${source.replaceAll('\n', '\r\n')}`)))).toEqual(plain(source));
});

test('lets a step outlive its anchor', () => {
  const draft = readDraft('steps:\n  - &save { tap: Save }\n  - *save\n');
  draft.steps.shift();
  expect(plain(writeDraft(draft))).toEqual({ steps: [{ tap: 'Save' }] });
});

test('finds the step that a problem is in', () => {
  const draft = readDraft(source);
  const [use, goal, check] = draft.steps;
  const found = [3, 11, 13, 16, 17, 18].map((line) => stepAtLine(draft, line));
  expect(found).toEqual([undefined, use.id, goal.id, goal.via[0].id, goal.via[1].id, check.id]);
});

test('any text stays text, and adds no step or key', () => {
  const pieces = fc.constantFrom(...'a0 :#-{}[],&*!|>\'"\\\n\t$é', 'null', '\n  - tap: Pay', '---');
  const text = fc.string({ unit: pieces, minLength: 1 });
  const property = fc.property(text, text, (typed, into) => {
    const draft = readDraft('steps:\n  - { type: a, into: b }\n');
    Object.assign(draft.steps[0], { text: typed, fields: { into } });
    draft.steps.push({ ...newStep('type'), text: typed, fields: { into } });
    const step = { type: typed, into };
    expect(plain(writeDraft(draft))).toEqual({ steps: [step, step] });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a condition, a selector and a list of files are shown, and saved as they were', () => {
  const text = `steps:
  - { if: { see: Cookies }, then: [ { tap: Accept }, reload ] }
  - { type: Ada, into: { test-id: name }, nth: 2 }
  - { upload: [ a.txt, b.txt ], into: Files }
`;
  const draft = readDraft(text);
  expect(plain(writeDraft(draft))).toEqual(plain(text));
  expect(unshownParts(draft.steps[1])).toContain('into: {"test-id":"name"}');
});
