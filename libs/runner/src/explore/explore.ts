import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Bundle, type ExplorationMap, ExplorationMapSchema } from '@qa-agent/proto';
import { mapPage, type Proposal } from '@qa-agent/report/exploration';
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
  mapPath: string;
  proposals: Proposal[];
}

/** Runs an exploration here or on a cluster, and adds its map and the tests that it proposes to the run's folder. */
export async function exploreApp(options: ExploreOptions): Promise<Explored> {
  checkExpedition(options);
  const { folder, env, stream, interruption, headed, devices, audit } = options;
  let bundle: Bundle | undefined;
  const load: typeof loadBundle = async (given) => {
    bundle = await exploringTest(options)(given);
    return bundle;
  };
  const run = { folder, env, stream, interruption, headed, devices, audit, load, paths: [], frozen: true };
  const ran = await (options.runner ?? runLocally)(run);
  const [[result], [test] = []] = [ran.result.tests, bundle?.tests];
  if (!result || !test) throw new Error('the exploration left no result');
  const map = result.exploration ?? create(ExplorationMapSchema, { ending: result.reason });
  const proposals = await writeProposals(map, test, { folder, env, runFolder: ran.runFolder });
  const mapPath = join(ran.runFolder, 'map.html');
  await writeFile(mapPath, mapPage(result, map, proposals));
  return { ...ran, map, mapPath, proposals };
}
