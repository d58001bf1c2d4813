import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fromJson, type JsonObject } from '@bufbuild/protobuf';
import { type GoldenCase, GoldenCaseSchema, toStoredJson } from '@qa-agent/proto';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/storage/artifacts';
import writeAtomically from 'write-file-atomic';
import { DatasetProblem } from './problem.ts';

export const caseFormat = 1;

export interface CaseSource {
  artifacts: ArtifactStore;
  cases(): Promise<GoldenCase[]>;
}

/** A folder, or a set in a cluster's database. */
export interface CaseStore extends CaseSource {
  save(golden: GoldenCase): Promise<void>;
}

export async function findCase(source: CaseSource, id: string): Promise<GoldenCase> {
  const golden = (await source.cases()).find((one) => one.id === id);
  if (!golden) throw new DatasetProblem(`there is no case "${id}"`);
  return golden;
}

/** A portable folder: one JSON file for each case, and the screens that they name. */
export class Dataset implements CaseStore {
  readonly artifacts: ArtifactStore;
  readonly #cases: string;

  constructor(folder: string) {
    this.artifacts = createFileArtifacts(join(folder, 'artifacts'));
    this.#cases = join(folder, 'cases');
  }

  async cases(): Promise<GoldenCase[]> {
    const names = existsSync(this.#cases) ? await readdir(this.#cases) : [];
    const cases: GoldenCase[] = [];
    for (const name of names.filter((file) => file.endsWith('.json') && !file.startsWith('._')).sort())
      cases.push(await this.#read(name));
    return cases;
  }

  async #read(name: string): Promise<GoldenCase> {
    const path = join(this.#cases, name);
    try {
      const json: JsonObject = JSON.parse(new TextDecoder().decode(await readFile(path)));
      if (json.version !== caseFormat)
        throw new Error(`it has format ${json.version}, and this qa-agent reads ${caseFormat}`);
      // The file's name is the id, so that no id can lead out of the folder.
      return { ...fromJson(GoldenCaseSchema, json), id: name.replace(/\.json$/, '') };
    } catch (cause) {
      throw new DatasetProblem(`${path} cannot be read: ${(cause as Error).message}`, { cause });
    }
  }

  async save(golden: GoldenCase): Promise<void> {
    await mkdir(this.#cases, { recursive: true });
    const text = toStoredJson(GoldenCaseSchema, { ...golden, version: caseFormat }, { prettySpaces: 2 });
    await writeAtomically(join(this.#cases, `${basename(golden.id)}.json`), `${text}\n`);
  }
}
