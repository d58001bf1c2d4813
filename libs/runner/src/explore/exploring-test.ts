// Makes the test that an exploration runs as, from the command's arguments and the project's settings.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Bundle, ExplorationSchema, LocationSchema, type Target } from '@qa-agent/proto';
import { type BundleOptions, loadBundle } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';
import { BadInput } from '../bad-input.ts';

export interface Expedition {
  url: string;
  brief?: string;
  /** A test file whose steps come first. */
  after?: string;
  actions?: number;
  minutes?: number;
  allowDestructive?: boolean;
  target?: string;
  locale?: string;
}

const longestBrief = 2000;

export function checkExpedition({ url, brief = '', locale }: Expedition): void {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new BadInput(`${JSON.stringify(url.slice(0, 200))} is not an address that starts with http:// or https://`);
  if (new URL(url).username)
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

async function loadStart(options: BundleOptions, url: string): Promise<Bundle> {
  const scratch = await mkdtemp(join(tmpdir(), 'qa-agent-explore-'));
  try {
    const path = join(scratch, 'start.qa.yaml');
    await writeFile(path, JSON.stringify({ url: literal(url), steps: ['back'] }));
    return await loadBundle({ ...options, paths: [path] });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export function exploringTest(asked: Expedition): typeof loadBundle {
  const { after, brief = '', actions = 200, minutes = 30, allowDestructive } = asked;
  const { origin, href: url } = new URL(asked.url);
  return async (given) => {
    const options = { ...given, filter: {}, url, target: asked.target ?? targetOn(origin, given.settings.targets) };
    const bundle = after ? await loadBundle({ ...options, paths: [after] }) : await loadStart(options, url);
    const [test, ...others] = bundle.tests;
    if (!test?.target || others.length > 0) throw new BadInput('--after takes one test, with no matrix or data');
    if (test.target.mobile) throw new BadInput('only web apps can be explored');
    const { allowedOrigins, locale } = test.target;
    Object.assign(test, {
      name: `Explore ${url}`.slice(0, 200),
      location: after ? test.location : create(LocationSchema, { file: 'qa-agent.yaml' }),
      tags: ['exploration'],
      // A target that lists an origin is confined to those that it lists.
      target: {
        ...test.target,
        url,
        locale: asked.locale ?? locale,
        allowedOrigins: [...new Set([origin, ...allowedOrigins])],
      },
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
      }),
    });
    return bundle;
  };
}
