import { fileURLToPath } from 'node:url';
import { type Screen, ScreenSchema } from '@qa-agent/proto';
import { getMessage } from '@qa-agent/storage/artifacts';
import { isPageUrl, loadSettings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { createLocalBackends } from '../local-backends.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
import { readDump } from './read-dump.ts';
import { visit } from './visit.ts';

export interface ScreenSource {
  folder: string;
  /** The URL of a page, or a dump of a phone's screen. */
  source: string;
  target?: string;
}

/** `interruption` is asked for only when there is a browser to close. */
export async function readScreen(
  { folder, source, target }: ScreenSource,
  interruption: () => AbortSignal,
): Promise<Screen> {
  if (!isPageUrl(source)) return readDump(folder, source);
  if (/^file:.*\.xml$/i.test(source)) return readDump(folder, fileURLToPath(source));
  const { env } = process;
  const settings = await loadSettings({ folder, env });
  if (target && !settings.targets.has(target)) throw new BadInput(`qa-agent.yaml has no target "${target}"`);
  const artifacts = createScratchArtifacts();
  const backends = createLocalBackends({ folder, settings, artifacts, env });
  const named = settings.targets.get(target ?? 'default');
  const like = named?.mobile && !target ? undefined : named;
  const { treeKey } = await visit(backends, source, like, interruption()).finally(backends.close);
  return getMessage(artifacts, ScreenSchema, treeKey);
}
