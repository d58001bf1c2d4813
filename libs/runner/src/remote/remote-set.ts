// A golden set in a cluster's storage.
import { artifactKeysOf, type CaseSource, Dataset } from '@qa-agent/analysis/golden';
import { type Answer, type Api, decode, encode } from '@qa-agent/api';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { BadInput } from '../bad-input.ts';
import { connect, type ServerOptions } from './connect.ts';

export type Whereabouts = Partial<ServerOptions>;

export const casesIn = ({ cases }: Answer<'GET golden/{set}'>): GoldenCase[] =>
  cases.map((json) => decode(GoldenCaseSchema, json));

export class RemoteSet implements CaseSource {
  readonly gateway: Api;
  readonly #set: string;
  readonly #fetched = new Map<string, Promise<Buffer>>();

  readonly artifacts: ArtifactStore = {
    get: (key) => {
      const content = this.#fetched.get(key) ?? this.#download(key);
      this.#fetched.set(key, content);
      return content;
    },
    put: () => Promise.reject(new Error("a screen reaches a cluster's set only with its case")),
  };

  constructor(name: string, options: ServerOptions) {
    this.gateway = connect(options);
    this.#set = name;
  }

  async #download(key: string): Promise<Buffer> {
    const reply = await this.gateway.open('GET golden/{set}/artifacts/{key}', { set: this.#set, key });
    return Buffer.from(await reply.arrayBuffer());
  }

  async cases(): Promise<GoldenCase[]> {
    return casesIn(await this.gateway('GET golden/{set}', { set: this.#set }));
  }

  /** Returns the cases that are new to the set. */
  async upload(cases: GoldenCase[], from: ArtifactStore): Promise<GoldenCase[]> {
    const added: GoldenCase[] = [];
    for (const golden of cases) {
      const contents: Record<string, string> = {};
      for (const key of artifactKeysOf(golden)) contents[key] = (await from.get(key)).toString('base64');
      const body = { case: encode(GoldenCaseSchema, golden), contents };
      added.push(...casesIn(await this.gateway('POST golden/{set}/cases', { set: this.#set, body })));
    }
    return added;
  }
}

/** A folder, or with `--server` the name of a set. */
export function openSet(name: string, { server, project }: Whereabouts): Dataset | RemoteSet {
  if (project && !server) throw new BadInput('--project needs --server');
  return server ? new RemoteSet(name, { server, project }) : new Dataset(name);
}
