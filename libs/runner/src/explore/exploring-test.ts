// Makes the test that an exploration runs as, from the command's arguments and the project's settings.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Bundle, ExplorationSchema, LocationSchema, type Target } from '@qa-agent/proto';
import { type BundleOptions, loadBundle } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';
import { BadInput } from '../bad-input.ts';
import { addStarts } from './starts.ts';

export interface Expedition {
  /** An address, or a path on the target's server. Unset means where the target starts. */
  url?: string;
  brief?: string;
  /** A test file whose steps come first. */
  after?: string;
  /** The tests to start from. Unset means those of the app, unless `after` is given. */
  tests?: string[] | false;
  actions?: number;
  minutes?: number;
  allowDestructive?: boolean;
  target?: string;
  locale?: string;
}

const longestBrief = 2000;

const isPath = (url: string): boolean => /^\/(?![/\\])/.test(url);

export function checkExpedition({ url = '/', brief = '', locale }: Expedition): void {
  if (!isPath(url) && (!/^https?:\/\//i.test(url) || !URL.canParse(url)))
    throw new BadInput(
      `${JSON.stringify(url.slice(0, 200))} is not an address that starts with http://, https:// or /`,
    );
  if (!isPath(url) && new URL(url).username)
    throw new BadInput("put credentials in a target's headers, where they can be a secret, and not in the address");
  if (brief.length > longestBrief) throw new BadInput(`the brief may have ${longestBrief} characters`);
  try {
    if (locale !== undefined) Intl.getCanonicalLocales(locale);
  } catch {
    throw new BadInput('--locale must be a language tag, such as ja or de-CH');
  }
}

/** A target's headers and limits apply wherever its app is, so it is chosen by its origin. */
function targetOn(origin: string, targets: ReadonlyMap<string, Target>): string | undefined {
  return [...targets].find(
    ([, { url, mobile }]) => !mobile && URL.canParse(url) && new URL(url).origin === origin,
  )?.[0];
}

/** An app on a phone has no address. */
function placeOf({ url, target }: Expedition, targets: ReadonlyMap<string, Target>): { url?: string; target?: string } {
  const named = target === undefined ? undefined : targets.get(target);
  if (url !== undefined && !isPath(url)) {
    if (named?.mobile) throw new BadInput(`${target} is an app on a phone; give / as its address, or none`);
    return { url: new URL(url).href, target: target ?? targetOn(new URL(url).origin, targets) };
  }
  // The loader says which targets there are.
  if (target !== undefined && !named) return { target };
  const chosen = named ?? targets.get('default') ?? (targets.size === 1 ? [...targets.values()][0] : undefined);
  if (chosen?.mobile && (url ?? '/') !== '/')
    throw new BadInput('an app on a phone is explored from /, its first screen');
  if (chosen?.mobile) return { target: chosen.name };
  if (!chosen || !/^https?:/i.test(chosen.url))
    throw new BadInput('give an address that starts with http:// or https://, or a --target that has one');
  return { url: new URL(url ?? '', chosen.url).href, target: chosen.name };
}

async function loadStart(options: BundleOptions): Promise<Bundle> {
  const scratch = await mkdtemp(join(tmpdir(), 'qa-agent-explore-'));
  try {
    const path = join(scratch, 'start.qa.yaml');
    await writeFile(path, JSON.stringify({ url: options.url && literal(options.url), steps: ['back'] }));
    return await loadBundle({ ...options, paths: [path] });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function limitedTo(url: string | undefined, target: Target, { locale, allowDestructive }: Expedition): Target {
  const { mobile, allowedOrigins, name } = target;
  if (mobile && !mobile.gateway && !allowDestructive) {
    throw new BadInput(
      `nothing would keep destructive requests from the server of ${name}; give its phone a \`gateway\`, or use --allow-destructive on data that you can lose`,
    );
  }
  if (mobile || !url) return { ...target, mobile: mobile && { ...mobile, locale: locale ?? mobile.locale } };
  // A target that lists an origin is confined to those that it lists.
  const origins = [...new Set([new URL(url).origin, ...allowedOrigins])];
  return { ...target, url, locale: locale ?? target.locale, allowedOrigins: origins };
}

export function exploringTest(asked: Expedition, env: NodeJS.ProcessEnv): typeof loadBundle {
  const { after, tests, locale, brief = '', actions = 200, minutes = 30, allowDestructive } = asked;
  return async (given) => {
    const { url, target } = placeOf(asked, given.settings.targets);
    const moved = { ...given, filter: {}, url, target };
    const bundle = after ? await loadBundle({ ...moved, paths: [after] }) : await loadStart(moved);
    const [test, ...others] = bundle.tests;
    if (!test?.target || others.length > 0) throw new BadInput('--after takes one test, with no matrix or data');
    if (url && test.target.mobile)
      throw new BadInput("--after takes a test of the web app; give --target for a phone's");
    const app = target ?? new URL(url ?? '').origin;
    Object.assign(test, {
      name: `Explore ${url ?? target}`.slice(0, 200),
      location: after ? test.location : create(LocationSchema, { file: 'qa-agent.yaml' }),
      tags: ['exploration'],
      target: limitedTo(url, test.target, asked),
      setup: after ? [...test.setup, ...test.steps] : [],
      steps: [],
      skip: '',
      checkLastAction: false,
      exploration: create(ExplorationSchema, {
        after: after && test.name,
        brief: brief.trim(),
        actions,
        timeMs: minutes * 60_000,
        allowDestructive,
        mapName: [app, locale && `in ${locale}`, after && `after ${test.name}`].filter(Boolean).join(' '),
      }),
    });
    if (tests || (tests === undefined && !after)) await addStarts(bundle, { given, moved, env }, tests);
    return bundle;
  };
}
