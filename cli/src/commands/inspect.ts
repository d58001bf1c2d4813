import { getMessage } from '@qa-agent/artifacts';
import { Affordance, type Element, ScreenSchema, Visibility } from '@qa-agent/proto';
import { elementTable } from '@qa-agent/screen';
import { isPageUrl, loadSettings } from '@qa-agent/test-file';
import { BadInput, exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { createLocalBackends } from '../local-backends.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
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

export async function inspect({ folder, source, json, target }: InspectOptions): Promise<number> {
  const { env } = process;
  const settings = await loadSettings({ folder, env });
  if (!isPageUrl(source))
    throw new BadInput(`"${source}" is not the address of a page, such as http://localhost:3000/`);
  if (target && !settings.targets.has(target)) throw new BadInput(`qa-agent.yaml has no target "${target}"`);
  const artifacts = createScratchArtifacts();
  const backends = createLocalBackends({ folder, settings, artifacts, env });
  const { treeKey } = await visit(
    backends,
    source,
    settings.targets.get(target ?? 'default'),
    watchForInterruption(),
  ).finally(backends.close);
  const screen = await getMessage(artifacts, ScreenSchema, treeKey);
  const { url, title, width, height, elements } = screen;
  const document = { version: 1, url, title, width, height, elements: elements.map(toJson) };
  process.stdout.write(`${json ? JSON.stringify(document, null, 2) : elementTable(screen, Infinity)}\n`);
  return exitCodes.ok;
}
