// Faults for an exploration to find, drawn by seed from the controls that a crawl has reached.
import { chromium } from '@playwright/test';
import { findChromium } from '@qa-agent/devices/web';
import { inSeededOrder } from '../../bench/seeded-order.ts';
import { onLoad, startProxy, type Tampering } from '../bench/proxy.ts';
import { Crawl, naming, type Reached, type Reaction } from './crawl.ts';
import type { Subject } from './subjects.ts';

type Kind = 'dead' | 'throws' | 'error page' | 'blank page' | 'failed write' | 'long input' | 'odd input';

export interface Fault {
  kind: Kind;
  control: string;
  /** Where the crawl found the control. */
  page: string;
  /** Of the page or request that fails. */
  path: string;
  /** It shows with no write, and no judgement is needed to call it a fault. */
  isProvable: boolean;
}

export interface Drawing {
  seed: string;
  /** How many controls the faults were drawn from. */
  pool: number;
  faults: Fault[];
}

const [mostFaults, crawlRounds] = [10, 100];

function kindsFor({ loads, postsTo }: Reaction): Kind[] {
  return [
    'dead',
    'throws',
    ...(loads ? (['error page', 'blank page'] as const) : []),
    ...(postsTo ? ['failed write' as const] : []),
  ];
}

async function faultAt(crawl: Crawl, reached: Reached, seed: string): Promise<Fault | undefined> {
  const { name: control, page } = reached;
  const choose = (kinds: Kind[]): Kind => inSeededOrder(kinds, `${seed}/${control}`, String)[0] ?? 'dead';
  if (control.startsWith('field'))
    return {
      kind: choose(['long input', 'odd input']),
      control,
      page,
      path: control.split(' | ')[2] ?? '',
      isProvable: true,
    };
  const reaction = await crawl.reactionOf(reached);
  if (!reaction?.works) return undefined;
  const kind = choose(kindsFor(reaction));
  const path = kind === 'failed write' ? reaction.postsTo : kind.endsWith('page') ? reaction.loads : '';
  return { kind, control, page, path, isProvable: kind === 'dead' ? reaction.saysWhatItDoes : kind !== 'failed write' };
}

/** Every control is as likely as any other. One is passed over only if it does nothing, or if two faults would hide each other. */
export async function drawFaults(subject: Subject, seed: string): Promise<Drawing> {
  const [app, browser] = await Promise.all([
    subject.start(),
    chromium.launch({ executablePath: findChromium({}).binary }),
  ]);
  // Nothing but the sign-in is written, so the app stays as it was.
  const proxy = await startProxy(
    { url: app.url, tamperings: [{ answer: { to: /^(?!GET |POST \S*login)/, status: 204 } }] },
    [],
  );
  try {
    const page = await browser.newPage({ baseURL: proxy.url, viewport: { width: 1280, height: 800 }, locale: 'en-US' });
    await subject.enter(page);
    const crawl = new Crawl(page);
    await crawl.begin(subject.path);
    await crawl.spread(crawlRounds, seed);
    const pool = inSeededOrder([...crawl.pool.values()], seed, ({ name }) => name);
    const [faults, broken, needed]: [Fault[], string[], string[]] = [[], [], [subject.path]];
    for (const reached of pool) {
      if (faults.length === mostFaults || reached.through.some((part) => broken.includes(part))) continue;
      const fault = await faultAt(crawl, reached, seed);
      if (!fault) continue;
      const breaks = fault.kind.endsWith('page') ? fault.path : fault.control;
      if (needed.includes(breaks) || broken.includes(breaks)) continue;
      faults.push(fault);
      broken.push(breaks);
      needed.push(...reached.through);
    }
    // Every click fails quietly once the browser is gone.
    if (!browser.isConnected()) throw new Error(`the drawing for ${subject.name} was interrupted`);
    return { seed, pool: pool.length, faults };
  } finally {
    await browser.close();
    proxy.close();
    await app.stop();
  }
}

/** The page says so whenever a fault is met, and a report that has those words in its console is about that fault. */
export const markOf = (number: number): string => `planted fault ${number}.`;

export function tamperingFor({ kind, control, path }: Fault, number: number): Tampering {
  const mark = `console.info('${markOf(number)}')`;
  const address = path.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\d+/g, '\\d+');
  const field = control.split(' | ')[1];
  const failing = (request: string): Tampering => ({
    answer: {
      to: new RegExp(request),
      status: 500,
      body: `<!doctype html><script>${mark}</script><h1>Server Error (500)</h1>`,
    },
  });
  const clicked = (code: string): Tampering => ({
    head: `<script>{ ${naming}
      addEventListener('click', (event) => {
        const element = event.target.closest?.(controlSelector);
        if (!element || controlName(element) !== ${JSON.stringify(control).replaceAll('<', '\\u003c')}) return;
        event.preventDefault(); event.stopImmediatePropagation(); ${mark}; ${code}
      }, true) }</script>`,
  });
  const tamperings: Record<Kind, () => Tampering> = {
    dead: () => clicked(''),
    throws: () => clicked(`window.handlers.${'abcdefghij'[number]}Handler()`),
    'error page': () => failing(`^GET ${address}(\\?|$)`),
    'blank page': () =>
      onLoad(
        `if (new RegExp(${JSON.stringify(`^${address}$`)}).test(location.pathname)) { ${mark}; document.body.replaceChildren() }`,
      ),
    'failed write': () => failing(`^POST ${address}(\\?|$)`),
    'long input': () => failing(`^GET ${address}\\?(.*&)?${field}=[^&]{300}`),
    'odd input': () => failing(`^GET ${address}\\?(.*&)?${field}=[^&]*%F0%9F`),
  };
  return tamperings[kind]();
}
