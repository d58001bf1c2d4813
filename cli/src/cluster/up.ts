// `up` itself is in the second package, qa-agent-cluster. This finds it.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { BadInput } from '@qa-agent/runner/bad-input';
import type * as Cluster from '../../../deploy/cluster/src/up.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { exitCodes } from '../exit.ts';
import { howToInstallCluster, isCheckout } from './install-advice.ts';

// This module is bundled into dist/.
const home = dirname(fileURLToPath(new URL('.', import.meta.url)));

function findCluster(): string | undefined {
  if (isCheckout(home)) return join(home, 'deploy/cluster');
  const places = createRequire(import.meta.url).resolve.paths('qa-agent-cluster') ?? [];
  return places.map((place) => join(place, 'qa-agent-cluster')).find((folder) => existsSync(folder));
}

async function loadCluster(): Promise<typeof Cluster> {
  const refusal = (reason: string): BadInput =>
    new BadInput(`${reason} ${howToInstallCluster(home, manifest.version)}`);
  const folder = findCluster();
  const entry = folder && join(folder, 'dist/services/up.js');
  if (!entry || !existsSync(entry)) throw refusal('`qa-agent up` needs a second package, qa-agent-cluster.');
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (version !== manifest.version)
    throw refusal(`qa-agent is ${manifest.version} and qa-agent-cluster is ${version}, but they must match.`);
  return import(pathToFileURL(entry).href);
}

export async function up(options: Cluster.UpOptions): Promise<number> {
  const cluster = await loadCluster();
  await cluster.up(options).catch((error) => {
    throw error instanceof cluster.BadInput ? new BadInput(error.message) : error;
  });
  return exitCodes.ok;
}
