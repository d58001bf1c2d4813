import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fromJson, type JsonObject } from '@bufbuild/protobuf';
import { type RunResult, RunResultSchema } from '@qa-agent/proto';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/storage/artifacts';
import { BadInput } from './bad-input.ts';

export const runFormat = 1;

export async function readRun(folder: string): Promise<{ run: RunResult; artifacts: ArtifactStore }> {
  try {
    const json: JsonObject = JSON.parse(await readFile(join(folder, 'run.json'), 'utf8'));
    if (json.version !== runFormat)
      throw new Error(`it has format ${json.version}, and this qa-agent reads ${runFormat}`);
    return {
      run: fromJson(RunResultSchema, json, { ignoreUnknownFields: true }),
      artifacts: createFileArtifacts(join(folder, 'artifacts')),
    };
  } catch (error) {
    throw new BadInput(
      `${folder} is not a finished run's folder, such as those under .qa-agent/runs/: ${(error as Error).message}`,
    );
  }
}
