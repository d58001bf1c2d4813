// What the build needs to know about the third-party packages that went into a bundle.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const clusterClient = /node_modules\/(@temporalio\/[^/]+|@grpc\/[^/]+|@aws-sdk\/[^/]+|nats|pg)\//;

export function refuseClusterClients(files: string[]): void {
  const clients = new Set(files.flatMap((file) => clusterClient.exec(file)?.[1] ?? []));
  if (clients.size > 0)
    throw new Error(`only qa-agent-cluster may use ${[...clients].join(', ')}, but the command does`);
}

/** As a chunk, a CommonJS module has only a default export, so its named ones would be undefined at run time. */
export function refuseCommonJsChunks({ inputs }: Metafile): void {
  const chunk = Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .find(({ kind, path }) => kind === 'dynamic-import' && inputs[path]?.format === 'cjs');
  if (chunk)
    throw new Error(`${chunk.original} is CommonJS and loaded on demand, so list it in the package's dependencies`);
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return [`==== ${name} ${version} (${license})`, ...texts].join('\n\n');
}

export async function licenceNotices(files: string[]): Promise<string> {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return `${(await Promise.all([...folders].map(noticeOf))).sort().join('\n\n')}\n`;
}
