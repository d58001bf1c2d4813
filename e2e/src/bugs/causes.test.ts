// One bug for each cause, each with a test that fails until it is fixed, and none for a healthy twin.
import { createEvaluator } from '@qa-agent/bugs/detectors';
import { button, type FakeApp, field, heading, notice, row, text } from '@qa-agent/devices/fake';
import { EvaluatorService, Grouping } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { answering, profile } from '../verdict/apps.ts';
import { Rig, type Trial, type World } from '../verdict/rig.ts';

/** Runs a bug's test on a machine with no memory and no model. */
async function reproduce({ result }: Trial, world: World, nth = 0) {
  const { steps, 'check-last-action': checks } = parse(result.bugs[nth]?.testFile ?? '', { schema: 'failsafe' });
  expect(JSON.stringify(steps)).not.toMatch(/"(do|expect)"/);
  const rig = new Rig(
    steps.map((step) => JSON.stringify(step)),
    checks ? 'check-last-action: true' : '',
  );
  return (await rig.run(world)).verdict;
}

describe('a Delete behind a dialog', () => {
  const people = (outcome: 'deletes' | 'nothing' | 'refuses' | 'asks again'): World => ({
    app: () => {
      let [names, question, message] = [['Ada', 'Bob'], '', ''];
      const confirm = () => {
        question = outcome === 'asks again' ? 'Really?' : '';
        if (outcome === 'deletes') names = ['Ada'];
        if (outcome === 'refuses') message = 'That person owns a project';
      };
      const ask = () => {
        question = 'Are you sure?';
      };
      return () => [
        heading('People'),
        ...names.map((name) => row(text(name), button('Delete', ask))),
        question && {
          role: 'dialog',
          grouping: Grouping.DIALOG,
          children: [heading(question), button('Yes', confirm)],
        },
        message && notice(message),
      ];
    },
  });
  const learned = () =>
    new Rig(['{ do: Delete Bob, via: [{ tap: Delete, in: Bob }, tap: "Yes"] }', 'not-see: Bob']).learn(
      people('deletes'),
    );

  test('that deletes nothing is a bug', async () => {
    const trial = await (await learned()).run(people('nothing'));
    expect(trial).toMatchObject({ verdict: 'failed', bugs: ['The button "Yes" on / leaves the list as it was'] });
    expect([await reproduce(trial, people('nothing')), await reproduce(trial, people('deletes'))]).toEqual([
      'failed',
      'passed',
    ]);
  });

  test.each(['refuses', 'asks again'] as const)('that %s is none', async (outcome) => {
    expect((await (await learned()).run(people(outcome))).result).toMatchObject({ bugs: [], suspicions: [] });
  });
});

describe('a search', () => {
  const search = (reply: string[], shows: (names: string[]) => ReturnType<ReturnType<FakeApp>>): World => ({
    server: answering('GET /api/search', { body: JSON.stringify({ hits: reply.map((name) => ({ name })) }) }),
    app: (page) => {
      let shown: ReturnType<typeof shows> = [];
      const find = async () => {
        shown = shows(JSON.parse((await page.fetch('GET', '/api/search?q=l')).body).hits.map(({ name }) => name));
      };
      return () => [heading('Shop'), button('Search', find), ...shown];
    },
  });
  const rows = (names: string[]) => (names.length > 0 ? names.map((name) => row(text(name))) : [text('No results')]);
  const both = ['Ladder', 'Lamp'];
  const learned = () => new Rig(['tap: Search', 'see: Lamp']).learn(search(both, rows));

  test('whose results are not shown is a bug', async () => {
    const trial = await (await learned()).run(search(both, () => rows([])));
    expect(trial).toMatchObject({ verdict: 'failed', bugs: ['The results of GET /api/search are not shown'] });
  });

  test.each([
    ['finds nothing', search([], rows)],
    ['finds other things', search(['Ladder'], rows)],
    ['shows a first page', search(both, (names) => rows(names.slice(0, 1)))],
    ['offers its results', search(both, () => [button('Show 2 results')])],
  ])('that %s is none', async (_, world) => {
    expect((await (await learned()).run(world)).result).toMatchObject({ bugs: [], suspicions: [] });
  });
});

describe('typing that throws', () => {
  const form = ({ throws = false, takes = true, says = 'Thanks' }): World => ({
    app: (page) => {
      let [name, message] = ['', ''];
      const type = (typed: string) => {
        if (takes) name = typed;
        if (throws) page.throwError("TypeError: Cannot read properties of undefined (reading 'value')");
      };
      const send = () => {
        message = says;
      };
      return () => [
        heading('Checkout'),
        field('Last name', name, type),
        button('Send', send),
        message && text(message),
      ];
    },
  });
  const steps = ['{ do: Check out, via: [{ type: Lovelace, into: Last name }, tap: Send] }', 'see: Thanks'];
  const bugs = ["Uncaught TypeError: Cannot read properties of undefined (reading 'value')"];

  test('is a bug on a first run if the field loses the text', async () => {
    const broken = form({ throws: true, takes: false });
    const trial = await new Rig(steps).run(broken);
    expect(trial).toMatchObject({ verdict: 'failed', bugs });
    expect([await reproduce(trial, broken), await reproduce(trial, form({}))]).toEqual(['failed', 'passed']);
  });

  test('is a bug if it is new, and a later check fails', async () => {
    const rig = await new Rig(steps).learn(form({}));
    expect(await rig.run(form({ throws: true, says: 'Last name is required' }))).toMatchObject({ bugs });
  });

  test('is a warning if all else works, and no cause of a later rewording', async () => {
    const rig = new Rig(steps);
    const { verdict, result } = await rig.run(form({ throws: true }));
    expect([verdict, result.warnings]).toEqual(['passed', [expect.stringContaining('uncaught TypeError')]]);
    expect((await rig.run(form({ throws: true, says: 'Cheers' }))).result).toMatchObject({ bugs: [], suspicions: [] });
  });
});

describe('the test in a report on a goal', () => {
  const steps = ['{ do: Rename me, via: [{ type: Ada, into: Name }, tap: Save] }'];
  const healthy = { app: profile() };
  test.each<[string, World]>([
    ['a dead control', { app: profile(() => undefined) }],
    ['an exception', { app: profile((page) => page.throwError('TypeError: x')) }],
    ['a failed write', { app: profile(), server: answering('POST /api/save', { status: 500 }) }],
    ['a write that is not sent', { app: profile((_, say) => say('Saved')) }],
  ])('fails for %s until that is fixed', async (_, broken) => {
    const trial = await (await new Rig(steps).learn(healthy)).run(broken);
    expect(trial.bugs).toHaveLength(1);
    expect([await reproduce(trial, broken), await reproduce(trial, healthy)]).toEqual(['failed', 'passed']);
  });
});

describe('what a model sees', () => {
  const shop = (price: string, title = 'shop.title'): World => ({
    app: () => () => [
      heading(title),
      { role: 'img', name: 'Cart' },
      row(text('Lamp'), text(price)),
      row(text('Desk'), text('$90')),
    ],
  });
  const defect = (kind: string, element: number, title: string, relations: object[] = []) => ({
    ...{ kind, element, title, relations },
    ...{ expected: `no ${title}`, observed: title },
  });
  const [price, icon, key] = [
    defect('wrong-result', 5, 'Wrong price'),
    defect('broken-layout', 2, 'Displaced icon'),
    defect('wrong-copy', 1, 'Raw key'),
  ];

  /** Names these defects, and finds no excuse for any but `excused`. */
  const seeing = (world: World, found: object, excused = 'nothing'): World => ({
    ...world,
    adapt(backends) {
      async function ask({ instructions, parts, reply }) {
        if (instructions.includes('STATEMENT'))
          return { reply: reply.parse({ reasoning: '', holds: false }), calls: [] };
        const questions = [...parts.join('\n').matchAll(/^([A-D])\. (.*)$/gm)];
        const yes = (question: string) =>
          question.includes('innocent') ? question.includes(excused) : !/depot|Is this true/.test(question);
        const opinions = Object.fromEntries(
          questions.map(([, letter, question]) => [letter, { why: '', yes: yes(question ?? '') }]),
        );
        return {
          reply: reply.parse(instructions.includes('DEFECT') ? { reasoning: '', ...found } : opinions),
          calls: [],
        };
      }
      return {
        ...backends,
        evaluator: connectInProcess(
          EvaluatorService,
          createEvaluator({ model: { ask }, artifacts: backends.artifacts }),
        ),
      };
    },
  });
  const steps = ['{ see: $20, in: Lamp }'];

  test('beside a wrong price is filed as itself, after one replay', async () => {
    const trial = await new Rig(steps).run(seeing(shop('$35'), { defect: price, others: [icon, key] }));
    expect(trial).toMatchObject({ verdict: 'failed', devices: 2, bugs: ['Wrong price', 'Displaced icon', 'Raw key'] });
    expect(trial.result.bugs.map(({ testFile }) => testFile.includes('$20'))).toEqual([true, false, false]);
    expect([await reproduce(trial, shop('$20'), 2), await reproduce(trial, shop('$35', 'Shop'), 2)]).toEqual([
      'failed',
      'passed',
    ]);
  });

  test('is not taken for the cause of a wrong value, and each is defended on its own', async () => {
    const { result } = await new Rig(steps).run(seeing(shop('$35'), { defect: icon, others: [key] }, 'Raw key'));
    expect(result.bugs).toMatchObject([
      { title: 'Displaced icon', incidental: true, testFile: expect.not.stringContaining('$20') },
    ]);
  });

  test('ends a test of a sentence in the exact check of it', async () => {
    const ascending = { kind: 'ascending', left: { of: 'cell', text: 'price' } };
    const found = { defect: defect('wrong-result', 5, 'Prices out of order', [ascending]) };
    const trial = await new Rig(['expect: The prices ascend']).run(seeing(shop('$95'), found));
    expect(trial.result.bugs[0]?.testFile).toContain('sorted: price');
    expect([await reproduce(trial, shop('$95')), await reproduce(trial, shop('$20'))]).toEqual(['failed', 'passed']);
  });

  test('has an id for each failed check of a page', async () => {
    const idFor = async (step: string) =>
      (await new Rig([step]).run(seeing(shop('$35'), { defect: price }))).result.bugs[0]?.id;
    const ids = [await idFor('see: Lamp photo'), await idFor('see: Sorted'), await idFor('see: Sorted')];
    expect([new Set(ids).size, ids[1]]).toEqual([2, ids[2]]);
  });
});
