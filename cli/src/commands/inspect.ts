import { fileURLToPath } from 'node:url';
import { Affordance, type Element, type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';
import { createScratchArtifacts } from '@qa-agent/runner';
import { BadInput } from '@qa-agent/runner/bad-input';
import { elementTable } from '@qa-agent/screen';
import { coverageOf } from '@qa-agent/screen/phone';
import { getMessage } from '@qa-agent/storage/artifacts';
import { isPageUrl, loadSettings } from '@qa-agent/test-language';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { readDump } from '../mobile/read-dump.ts';
import { visit } from '../visit.ts';

export interface InspectOptions {
  folder: string;
  source: string;
  json?: boolean;
  target?: string;
}

function toJson(element: Element, index: number): object {
  const {
    parent,
    role,
    name,
    text,
    value,
    disabled,
    checked,
    bounds: { x = 0, y = 0, width = 0, height = 0 } = {},
  } = element;
  const accepts = element.accepts.map((affordance) => Affordance[affordance].toLowerCase());
  const visibility = Visibility[element.visibility].toLowerCase().replace('_', '-');
  return {
    index,
    parent,
    role,
    name,
    text,
    value,
    disabled,
    checked,
    accepts,
    visibility,
    bounds: { x, y, width, height },
  };
}

async function observePage({ folder, source, target }: InspectOptions): Promise<Screen> {
  const { env } = process;
  const settings = await loadSettings({ folder, env });
  if (target && !settings.targets.has(target)) throw new BadInput(`qa-agent.yaml has no target "${target}"`);
  // Loaded only now, so that reading a dump does not wait for the browser's libraries.
  const { createLocalBackends } = await import('@qa-agent/runner');
  const artifacts = createScratchArtifacts();
  const backends = createLocalBackends({ folder, settings, artifacts, env });
  const like = settings.targets.get(target ?? 'default');
  const { treeKey } = await visit(
    backends,
    source,
    like?.mobile && !target ? undefined : like,
    watchForInterruption(),
  ).finally(backends.close);
  return getMessage(artifacts, ScreenSchema, treeKey);
}

function coverageInWords({ share, largestGap: gap }: ReturnType<typeof coverageOf>): string {
  const advice = gap
    ? ` It has nothing from y=${gap.y} to ${gap.y + gap.height}; controls drawn there need hotspots.`
    : '';
  return `The tree covers ${Math.round(share * 100)}% of the screen.${advice}`;
}

export async function inspect(options: InspectOptions): Promise<number> {
  const { folder, source, json } = options;
  const isPage = isPageUrl(source) && !/^file:.*\.xml$/i.test(source);
  const file = !isPage && isPageUrl(source) ? fileURLToPath(source) : source;
  const screen = isPage ? await observePage(options) : await readDump(folder, file);
  const coverage = screen.url.startsWith('app:') ? coverageOf(screen) : undefined;
  const { url, title, width, height, elements } = screen;
  const document = { version: 1, url, title, width, height, coverage, elements: elements.map(toJson) };
  const table = [elementTable(screen, Infinity), ...(coverage ? [coverageInWords(coverage)] : [])].join('\n');
  process.stdout.write(`${json ? JSON.stringify(document, null, 2) : table}\n`);
  return exitCodes.ok;
}
