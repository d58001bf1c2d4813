// A golden set in a cluster's storage.
import { fromJson, type JsonValue, toJson } from '@bufbuild/protobuf';
import { artifactKeysOf, type CaseSource, Dataset } from '@qa-agent/analysis/golden';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { GatewayClient, type ServerOptions } from './gateway-client.ts';

export type Whereabouts = Partial<ServerOptions>;

export class RemoteSet implements CaseSource {
  readonly #client: GatewayClient;
  readonly #path: string;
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
    this.#client = new GatewayClient(options, process.env);
    this.#path = `/golden/${encodeURIComponent(name)}`;
  }

  async #download(key: string): Promise<Buffer> {
    const reply = await this.#client.send(`${this.#path}/artifacts/${encodeURIComponent(key)}`);
    return Buffer.from(await reply.arrayBuffer());
  }

  /** For a route that answers with cases. */
  async ask(path: string, body?: object): Promise<GoldenCase[]> {
    const { cases } = await this.send<{ cases: JsonValue[] }>(body ? 'POST' : 'GET', path, body);
    return cases.map((json) => fromJson(GoldenCaseSchema, json, { ignoreUnknownFields: true }));
  }

  send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return this.#client.json(this.#path + path, { method, body });
  }

  cases(): Promise<GoldenCase[]> {
    return this.ask('');
  }

  /** Returns the cases that are new to the set. */
  async upload(cases: GoldenCase[], from: ArtifactStore): Promise<GoldenCase[]> {
    const added: GoldenCase[] = [];
    for (const golden of cases) {
      const contents: Record<string, string> = {};
      for (const key of artifactKeysOf(golden)) contents[key] = (await from.get(key)).toString('base64');
      added.push(...(await this.ask('/cases', { case: toJson(GoldenCaseSchema, golden), contents })));
    }
    return added;
  }
}

/** A folder, or with `--server` the name of a set. */
export function openSet(name: string, { server, project }: Whereabouts): Dataset | RemoteSet {
  if (project && !server) throw new BadInput('--project needs --server');
  return server ? new RemoteSet(name, { server, project }) : new Dataset(name);
}
