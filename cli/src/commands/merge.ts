import { mergeShards } from '@qa-agent/runner';
import { type Outputs, progressStream, writeOutputs } from './run.ts';

export async function merge(options: Outputs & { paths: string[]; frozen?: boolean }): Promise<number> {
  const given = { env: process.env, stream: progressStream(options), interruption: new AbortController().signal };
  return writeOutputs(await mergeShards({ ...options, ...given }), options);
}
