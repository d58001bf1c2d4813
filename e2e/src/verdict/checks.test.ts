import { create } from '@bufbuild/protobuf';
import { button, field, heading, row, text } from '@qa-agent/devices/fake';
import { FactKind, MemorySchema } from '@qa-agent/proto';
import { describe, expect, test } from 'vitest';
import { answering, post, profile, users } from './apps.ts';
import { Rig } from './rig.ts';

const passes = { verdict: 'passed', bugs: [] };
const listing = (body, more = {}) => answering('GET /api/users', { body, ...more });
const showing = (...nodes) => ({ app: () => () => nodes });

describe('absence', () => {
  const steps = ['not-see: Mallory'];
  const healthy = { app: users(), server: listing('Alice') };

  test.each([0, 1])('waits for a late list, after %i passes', async (passes) => {
    const rig = passes ? await new Rig(steps).learn(healthy) : new Rig(steps);
    expect((await rig.run({ app: users(), server: listing('Alice,Mallory', { afterMs: 8000 }) })).verdict).toBe(
      'failed',
    );
    expect((await rig.run({ app: users(), server: listing('Alice', { afterMs: 8000 }) })).verdict).toBe('passed');
  });

  test.each([
    ['a list that fails', { app: users(), server: listing('', { status: 500 }) }],
    ['a list that never comes', { app: users(), server: listing('', { fault: 'hangs' }) }],
    ['a spinner that stays', showing(heading('Users'), { role: 'progressbar' })],
    ['a blank page', showing()],
    ['an error page', { ...showing(heading('Users')), server: answering('GET /', { status: 500 }) }],
    ['a sign-in page', showing(heading('Sign in'), { role: 'textbox', name: 'Password', inputType: 'password' })],
  ])('is not shown by %s', async (_, world) => {
    expect((await (await new Rig(steps).learn(healthy)).run(world)).verdict).not.toBe('passed');
  });

  test('is not held up by a long poll, or by a marker that was always there', async () => {
    const app = (page) => {
      void page.fetch('GET', '/api/changes');
      return () => [heading('Users'), row(text('Alice'))];
    };
    expect(await new Rig(steps).run({ app, server: answering('GET /api/changes', { fault: 'hangs' }) })).toMatchObject(
      passes,
    );
    const syncing = showing(heading('Users'), { role: 'progressbar', name: 'Syncing' });
    const again = await (await new Rig(steps).learn(syncing)).run(syncing);
    expect(again.verdict).toBe('passed');
    expect(again.result.durationMs).toBeLessThan(1000);
  });
});

describe('a check that holds while data is on its way', () => {
  const app = users([row(text('Alice')), text('Loading…')]);
  const late = (body) => ({ app, server: listing(body, { afterMs: 4000 }) });

  test('is looked at again once that has come', async () => {
    expect((await new Rig(['see: Alice']).run(late('Alice'))).verdict).toBe('passed');
    expect((await new Rig(['see: Alice']).run(late('Bob'))).verdict).toBe('failed');
    expect((await new Rig(['see: Loading']).run(late('Bob'))).verdict).toBe('passed');
  });

  test('waits for a long poll on its first run only', async () => {
    const polling = { app, server: listing('', { fault: 'hangs' }) };
    const { verdict, result } = await (await new Rig(['see: Alice']).learn(polling)).run(polling);
    expect([verdict, result.durationMs < 1000]).toEqual(['passed', true]);
  });
});

describe.each([0, 1])('a check that holds while a timer runs, after %i passes', (passes) => {
  const verdictOf = async (steps, healthy, world) =>
    (await (passes ? await new Rig(steps).learn(healthy) : new Rig(steps)).run(world)).verdict;

  const search = (find) => (page) => {
    let [words, names] = ['', ['Alice', 'Bob']];
    const type = async (typed) => {
      words = typed;
      await page.wait(300);
      page.url = `http://app.test/?q=${typed.toUpperCase()}`;
      names = await find(page);
    };
    return () => [
      heading('Users'),
      field('Search', words, type),
      button('Next'),
      ...names.map((one) => row(text(one))),
    ];
  };
  const asking = search(async (page) => ((await page.fetch('GET', '/api/users')).ok ? ['Alice'] : []));

  test.each([[[]], [['{ type: b, into: Search }']]])(
    'is made again if it held before the action, then %j',
    async (rest) => {
      const steps = ['{ type: ali, into: Search }', 'see: Alice', ...rest];
      const [inPage, onServer] = [{ app: search(() => ['Alice']) }, { app: asking }];
      expect(await verdictOf(steps, inPage, inPage)).toBe('passed');
      expect(await verdictOf(steps, onServer, onServer)).toBe('passed');
      expect(await verdictOf(steps, inPage, { app: search(() => []) })).toBe('failed');
      expect(await verdictOf(steps, onServer, { ...onServer, server: listing('', { status: 500 }) })).toBe('failed');
    },
  );

  test('takes no result that a press brought up for a message of the typing', async () => {
    const panel = (found) => ({
      app: (page) => {
        let [words, names] = ['', []];
        const type = async (typed) => {
          words = typed;
          await page.wait(300);
          names = found;
        };
        const open = () => names.push('Alice', 'Bob');
        return () => [button('People', open), field('Search', words, type), ...names.map(text)];
      },
    });
    const steps = ['tap: People', '{ type: ali, into: Search }', 'see: Alice'];
    expect(await verdictOf(steps, panel(['Alice']), panel([]))).toBe('failed');
  });

  test('lets a message go that an earlier action had brought up too', async () => {
    const app = (page) => {
      let presses = 0;
      const copy = async () => [presses++, await page.wait(800), presses--];
      return () => [
        heading('Link'),
        button('Copy', copy),
        button('Share', () => [copy(), post(page)]),
        presses > 0 && text('Done'),
      ];
    };
    expect(await verdictOf(['tap: Copy', 'see: Done', 'tap: Share', 'see: Done'], { app }, { app })).toBe('passed');
  });

  test('waits for what it saw to come back while the page says that it is busy', async () => {
    const lingering = (found) => (page) => {
      let [words, shown] = ['', row(text('Alice'))];
      const type = async (typed) => {
        words = typed;
        await page.wait(300);
        shown = text('Searching…');
        await new Promise((done) => setTimeout(done, 900));
        shown = found;
      };
      return () => [field('Search', words, type), shown];
    };
    const [steps, healthy] = [['{ type: ali, into: Search }', 'see: Alice'], { app: lingering(row(text('Alice'))) }];
    expect(await verdictOf(steps, healthy, healthy)).toBe('passed');
    expect(await verdictOf(steps, healthy, { app: lingering(text('Nobody')) })).toBe('failed');
  });

  test('lets a confirmation go that names what was there before', async () => {
    const app = (page) => {
      let nodes = [
        row(
          text('Report'),
          button('Delete', () => remove()),
        ),
      ];
      const remove = async () => {
        nodes = [text('Report was deleted')];
        await page.wait(1800);
        nodes = [];
      };
      return () => [heading('Files'), ...nodes];
    };
    expect(await verdictOf(['tap: Delete', 'see: Report'], { app }, { app })).toBe('passed');
  });

  const ordering = (later) => ({
    app: (page) => {
      let nodes = [heading('Shop'), button('Order', () => order())];
      const order = async () => {
        const timer = page.wait(600);
        await post(page);
        nodes = [heading('Shop'), text('Thanks')];
        await timer;
        nodes = later(page) ?? nodes;
      };
      return () => nodes;
    },
  });

  test('sees a message that comes before a redirect', async () => {
    const { app } = ordering((page) => void page.load('/orders'));
    expect(await verdictOf(['tap: Order', 'see: Thanks'], { app }, { app })).toBe('passed');
  });

  test.each([
    ['takes the message away', () => [heading('Shop')], 'passed'],
    ['fades the page out, and leaves', (page) => setTimeout(() => page.load('/next'), 300) && [], 'passed'],
    ['blanks the page', () => [], 'failed'],
    ['throws, and loses the message', (page) => [page.throwError('x is undefined') ?? heading('Shop')], 'failed'],
    ['orders again', (page) => void post(page), passes ? 'failed' : 'passed'],
  ])("at the test's end sees a timer that %s", async (_, later, verdict) => {
    const healthy = ordering(() => undefined);
    expect(await verdictOf(['tap: Order', 'see: Thanks'], healthy, ordering(later))).toBe(verdict);
  });
});

describe('a message', () => {
  const steps = ['tap: Save', 'see: Saved'];
  const after = (last) =>
    profile(async (page, say) => [say('Saved'), await page.wait(500), await post(page), say(last)]);

  test.each([0, 1])(
    'that expires has still been shown, and one that is replaced has not, after %i passes',
    async (passes) => {
      const rig = async () => (passes ? new Rig(steps).learn({ app: after('Saved') }) : new Rig(steps));
      expect((await (await rig()).run({ app: after('') })).verdict).toBe('passed');
      expect((await (await rig()).run({ app: after('That did not work') })).verdict).toBe('failed');
    },
  );

  test('with new words around it is no pass until it is accepted, and a new number is fine', async () => {
    const rig = await new Rig(['see: Paid']).learn(showing(text('Paid on 3 May')));
    expect(await rig.run(showing(text('Paid on 14 June')))).toMatchObject(passes);
    const reworded = showing(text('Not paid'));
    expect(await rig.run(reworded)).toMatchObject({ verdict: 'inconclusive', bugs: [] });
    const accepted = await rig.run({ ...reworded, accept: true });
    expect(accepted.result.steps[0].grounds.at(-1).text).toContain('now shows in "not paid"');
    expect(await rig.run(reworded)).toMatchObject(passes);
  });
});

describe('with no model, a learned check', () => {
  function rigWith(sentence, fact) {
    const rig = new Rig([`expect: ${sentence}`]);
    const steps = [{ step: `expect: ${sentence}`, proof: { facts: [{ kind: FactKind.SHOWS, ...fact }] } }];
    rig.memories.set('test', { memory: create(MemorySchema, { key: { test: 'test' }, steps }), revision: 'old' });
    return rig;
  }
  const invoice = (status) =>
    showing(heading('Invoices'), row(text('INV-1'), text('Open')), row(text('INV-2'), text(status)));

  test('fails with a bug when a value that its sentence names is missing from its place', async () => {
    const rig = rigWith('INV-2 is paid', { text: 'Paid', within: 'INV-2' });
    expect(await rig.run(invoice('Paid'))).toMatchObject(passes);
    expect(await rig.run(invoice('Overdue'))).toMatchObject({
      verdict: 'failed',
      bugs: [expect.stringContaining('"Paid"')],
    });
  });

  test('is inconclusive where the app may only have been reworded', async () => {
    const run = await rigWith('The invoices are listed', { text: 'Your invoices' }).run(invoice('Paid'));
    expect(run).toMatchObject({ verdict: 'inconclusive', bugs: [] });
  });
});

describe('a goal', () => {
  const goal = '{ do: Pay, via: [{ see: Price 5 }, { tap: Pay now }, { see: Done }] }';
  const shop =
    (price, label = 'Pay now', role = 'button') =>
    () => {
      let isDone = false;
      return () => [
        heading('Shop'),
        text(`Price ${price}`),
        {
          ...button(label, () => {
            isDone = true;
          }),
          role,
        },
        isDone && text('Done'),
      ];
    };

  test('runs the checks in its via on every replay, before it acts', async () => {
    const run = await (await new Rig([goal]).learn({ app: shop(5) })).run({ app: shop(50) });
    expect(run.verdict).toBe('failed');
    expect(run.device.gestures.map(({ kind }) => kind)).toEqual(['open']);
  });

  test('tries its via when its memory misses', async () => {
    const rig = await new Rig([goal]).learn({ app: shop(5) });
    const run = await rig.run({ app: shop(5, 'Pay now', 'checkbox') });
    expect(run).toMatchObject(passes);
    expect(run.result.steps[0].healing).toBeDefined();
  });
});
