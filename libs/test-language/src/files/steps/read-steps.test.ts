import { toJson } from '@bufbuild/protobuf';
import { StepSchema } from '@qa-agent/proto';
import { describe, expect, it } from 'vitest';
import { load, problemsOf, withSteps } from '../testing/sample-project.ts';

const stepsOf = async (yaml: string) => (await load(withSteps(yaml))).tests[0].steps;
const action = (kind, fields = {}) => ({ action: { kind, ...fields } });
const check = (kind, fields) => ({ check: { kind, ...fields } });
const element = { label: 'A' };

describe('steps', () => {
  it.each([
    ['open: /jobs', action('OPEN', { value: '/jobs' })],
    ['back', action('BACK')],
    ['back:', action('BACK')],
    ['back: true', action('BACK')],
    ['{ tap: A, in: B, optional: true }', action('TAP', { element: { label: 'A', within: 'B' }, optional: true })],
    ['double-tap: A', action('DOUBLE_TAP', { element })],
    ['long-press: A', action('LONG_PRESS', { element })],
    ['right-click: A', action('RIGHT_CLICK', { element })],
    ['hover: A', action('HOVER', { element })],
    ['{ type: " x ", into: A }', action('TYPE', { element, value: ' x ' })],
    ['type:\n  into: A', action('TYPE', { element })],
    ['type: x', action('TYPE', { value: 'x' })],
    ['{ select: NO, from: A }', action('SELECT', { element, value: 'NO' })],
    ['{ press: Enter, into: A }', action('PRESS', { element, value: 'Enter' })],
    ['{ drag: A, to: B, to-in: C }', action('DRAG', { element, destination: { label: 'B', within: 'C' } })],
    ['scroll', action('SCROLL', { value: 'down' })],
    ['{ scroll: Top, in: B }', action('SCROLL', { value: 'top', element: { within: 'B' } })],
    ['scroll: A', action('SCROLL', { element })],
    ['scroll-to: top', action('SCROLL', { element: { label: 'top' } })],
    ['{ dialog: accept, answer: x }', action('ACCEPT_DIALOG', { value: 'x' })],
    ['dialog: dismiss', action('DISMISS_DIALOG')],
    ['{ see: A, in: B }', check('SHOWS', { text: 'A', within: 'B' })],
    ['{ see: A, count: 0 }', check('HAS_COUNT', { text: 'A', value: '0' })],
    ['not-see: A', check('LACKS', { text: 'A' })],
    ['{ check: A, is: Checked }', check('HAS_STATE', { text: 'A', value: 'checked' })],
    ['{ check: A, value: "" }', check('HAS_VALUE', { text: 'A' })],
    ['see-url: /jobs/*', check('AT_ROUTE', { text: '/jobs/*' })],
    ['expect: It works', { expectation: 'It works' }],
    ['do: >\n    Save\n    it', { goal: { sentence: 'Save it' } }],
    ['{ read: A, as: total }', { read: { element, variable: 'total' } }],
    [
      '{ request: post /x, body: a=1, save: { id: a.0.b } }',
      { request: { method: 'POST', url: '/x', body: 'a=1', save: { id: 'a.0.b' } } },
    ],
  ])('reads %j', async (yaml, body) => {
    const [step] = await stepsOf(`- ${yaml}`);
    const { text, source, location, timeoutMs, ...rest } = toJson(StepSchema, step);
    expect(rest).toEqual(body);
    expect({ location, timeoutMs }).toEqual({ location: { file: 'a.qa.yaml', line: 3, column: 3 }, timeoutMs: 5000 });
  });

  it('writes each step on one line, verb first', async () => {
    const steps = await stepsOf(
      '- In: ${unique}\n  timeout: 1s\n  Tap: "Remove"\n- back: true\n- do: Save\n  via: [back]\n- type:',
    );
    expect(steps.map((step) => step.text)).toEqual(['tap: Remove, in: ${unique}', 'back', 'do: Save', 'type: ""']);
  });

  it("gives a via step its goal's timeout unless it has its own", async () => {
    const [goal] = await stepsOf('- do: Save\n  timeout: 2m\n  via:\n  - tap: A\n  - { see: B, timeout: 500ms }');
    expect([goal, ...goal.body.value.via].map((step) => step.timeoutMs)).toEqual([120_000, 120_000, 500]);
  });

  it('reads expect-error on an action, a goal, its via and a sequence', async () => {
    const steps = await stepsOf(
      '- { Expect-Error: 503, tap: A }\n- { do: B, expect-error: "400", via: [{ tap: C, expect-error: 599 }, back] }\n- { sequence: [back], expect-error: 409 }',
    );
    expect([...steps, ...steps[1].body.value.via].map((step) => step.expectedError)).toEqual([503, 400, 409, 599, 0]);
    expect(steps[0].text).toBe('tap: A, expect-error: 503');
  });

  it('keeps JSON types and the letter case of JSON keys', async () => {
    const [step] = await stepsOf(
      '- request: POST /x\n  json: { ID: 9007199254740993, b: "2", c: [true, ~, 1.5, NO, a b, "${unique}"] }',
    );
    expect(step.body.value.body).toBe('{"ID":9007199254740993,"b":"2","c":[true,null,1.5,"NO","a b","${unique}"]}');
    expect(step.body.value.headers).toEqual({ 'content-type': 'application/json' });
  });

  it('knows a variable only after it is set', async () => {
    const set = '- { read: A, as: total }\n- { request: GET /x, save: { id: id } }';
    expect(await problemsOf(withSteps(`${set}\n- see: \${total} \${id} \${$}{ $5`))).toEqual([]);
    expect(await problemsOf(withSteps(`- see: \${total}\n${set}`))).toEqual([
      expect.stringContaining('3:8: unknown variable "total"'),
    ]);
  });

  it.each([
    ['tpa: A', '3:3: unknown step "tpa"; did you mean "tap"?'],
    ['click: A', '3:3: unknown step "click"; did you mean "tap"?'],
    ['type: x\n  inot: A', '4:3: unknown key "inot"; did you mean "into"?'],
    ['tap: A\n  see: B', '4:3: "tap" and "see" are two steps in one'],
    ['tap: A\n  Tap: B', '4:8: "Tap" is a duplicate key'],
    ['into: A', '3:3: "into" is not a step'],
    ['tap:A', '3:3: put a space after "tap:"'],
    ['Save the job', '3:3: a step is a verb with a value'],
    ['tap:', '"tap" must not be empty'],
    ['see: [Draft]', '3:3: "see" must be text'],
    ...['399', '600', '5xx', '""', '503, 504', '${unique}'].map((status) => [
      `tap: A\n  expect-error: ${status}`,
      '4:17: "expect-error" must be one HTTP status from 400 to 599',
    ]),
    ['see: A\n  expect-error: 503', '4:3: "expect-error" is not for "see"; put it on the action'],
    ['tap: A\n- expect-error: 503', '"expect-error" is not a step; if it belongs to the step above'],
    ['sequence: [{ tap: A, expect-error: 503 }]', 'put "expect-error" beside "sequence"'],
    ['select: A', '3:3: "from" is missing'],
    ['back: false', '"back" takes no value'],
    ['{ tap: A, timeout: 10 }', '3:22: "timeout" needs a unit'],
    ['{ tap: A, timeout: 0s }', 'must be between 1ms and 24h'],
    ['{ see: A, optional: true }', 'unknown key "optional"'],
    ['{ see: A, count: many }', 'must be a whole number'],
    ['{ type: x, in: B }', '"in" narrows "into"'],
    ['check: A', '"check" needs "is" or "value"'],
    ['{ check: A, is: chekced }', 'did you mean "checked"?'],
    ['{ dialog: dismiss, answer: x }', '"answer" needs "dialog: accept"'],
    ['see-url: jobs', 'takes a path'],
    ['open: javascript:alert(1)', 'must start with http://'],
    ['request: /api/reset', 'must be a method and a URL'],
    ['{ request: POST /x, json: {}, body: x }', 'not both'],
    ['{ request: POST /x, json: .inf }', 'JSON has no such number'],
    ['{ read: A, as: secret.X }', 'needs a name of letters'],
    ['do: A\n  via:\n  - expect: B', '5:5: "via" holds only exact actions and checks'],
    ['see: ${name', '3:8: malformed "${"'],
    ['see: ${env.HOME}', '${secret.HOME}'],
  ])('refuses %j', async (yaml, cause) => {
    expect(await problemsOf(withSteps(`- ${yaml}`))).toEqual([expect.stringContaining(cause)]);
  });
});
