import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type AppMap, AppMapSchema, type Bundle, type ExplorationMap, ExplorationMapSchema } from '@qa-agent/proto';
import { mapPage, type Proposal } from '@qa-agent/report/exploration';
import { createFileArtifacts, getMessage } from '@qa-agent/storage/artifacts';
import type { loadBundle } from '@qa-agent/test-language';
import { type LocalRun, type LocalRunOptions, runLocally } from '../local-run.ts';
import { checkExpedition, type Expedition, exploringTest } from './exploring-test.ts';
import { writeProposals } from './proposals.ts';

export interface ExploreOptions
  extends Expedition,
    Pick<LocalRunOptions, 'folder' | 'env' | 'stream' | 'interruption' | 'headed' | 'devices' | 'audit'> {
  /** In place of running it in this process. */
  runner?: typeof runLocally;
}

export interface Explored extends LocalRun {
  map: ExplorationMap;
  /** All that is known of the app by now, unless it could not be kept. */
  known?: AppMap;
  mapPath: string;
  proposals: Proposal[];
}

/** Runs an exploration here or on a cluster, and adds its map and the tests that it proposes to the run's folder. */
export async function exploreApp(options: ExploreOptions): Promise<Explored> {
  checkExpedition(options);
  const { folder, env, stream, interruption, headed, devices, audit } = options;
  let bundle: Bundle | undefined;
  const load: typeof loadBundle = async (given) => {
    bundle = await exploringTest(options, env)(given);
    return bundle;
  };
  const run = { folder, env, stream, interruption, headed, devices, audit, load, paths: [], frozen: true };
  const ran = await (options.runner ?? runLocally)(run);
  const [[result], [test] = []] = [ran.result.tests, bundle?.tests];
  if (!result || !test) throw new Error('the exploration left no result');
  const map = result.exploration ?? create(ExplorationMapSchema, { ending: result.reason });
  const proposals = await writeProposals(map, test, ran.runFolder);
  const artifacts = createFileArtifacts(join(ran.runFolder, 'artifacts'));
  const known = await getMessage(artifacts, AppMapSchema, map.knownKey).catch(() => undefined);
  const mapPath = join(ran.runFolder, 'map.html');
  await writeFile(mapPath, mapPage(result, map, known, proposals));
  return { ...ran, map, known, mapPath, proposals };
}
