import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { Settings } from '@qa-agent/test-language';
import { withLibpqTls } from '../database/connection.ts';
import type { ArtifactOwners, Database } from '../database/index.ts';
import { type Channel, callingProject, connectGrpc, GrpcServer, type Security } from '../grpc/index.ts';
import type { Messaging } from '../nats/index.ts';
import type { S3Artifacts } from '../s3/index.ts';
import { log } from '../telemetry/index.ts';
import { Environment, withoutCredentials } from './environment.ts';
import { type TemporalSettings, temporalSettings } from './temporal-settings.ts';

const shortestToken = 24;
const startUpTries = 60;
// A stream of progress would hold a server open for as long as its run lasts, and its reader can resume elsewhere.
const httpGraceMs = 5000;

/** Each client is loaded when it is asked for, so that a service pays only for those it uses. */
export class ServiceProcess {
  readonly env = new Environment();
  readonly #endings: (() => unknown)[] = [];

  /** Endings run in reverse order, so what was started last is stopped first. */
  onStop(ending: () => unknown): void {
    this.#endings.unshift(ending);
  }

  async stop(): Promise<void> {
    for (const ending of this.#endings) {
      await (async () => ending())().catch((error: unknown) => log.warn({ error }, 'a part did not stop cleanly'));
    }
  }

  /** Servers and services start in any order. */
  async waitFor<Result>(what: string, connect: () => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await connect();
      } catch (error) {
        if (tries === startUpTries) throw error;
        log.info({ error }, `waiting for ${what}`);
        await sleep(1000);
      }
    }
  }

  #security(): Security {
    const tokens = this.env.text('SERVICE_TOKEN').split(',');
    if (tokens.some((token) => token.length < shortestToken))
      throw new Error(`QA_AGENT_SERVICE_TOKEN must have at least ${shortestToken} characters`);
    const folder = this.env.optional('TLS_DIR');
    if (!folder) return { tokens };
    const read = (name: string): Buffer => readFileSync(join(folder, name));
    return { tokens, tls: { ca: read('ca.crt'), cert: read('tls.crt'), key: read('tls.key') } };
  }

  async serve(addServices: (server: GrpcServer) => void): Promise<void> {
    const server = new GrpcServer(this.#security());
    addServices(server);
    await server.listen(this.env.text('LISTEN', '127.0.0.1:50051'));
    this.onStop(() => server.close());
  }

  connect(target: string): Channel {
    return connectGrpc(target, this.#security());
  }

  /** The gateway, as people reach it. */
  publicUrl(): string {
    return this.env.text('PUBLIC_URL').replace(/\/+$/, '');
  }

  temporal(): TemporalSettings {
    return temporalSettings(this.env);
  }

  databaseUrl(): string {
    return withLibpqTls(this.env.text('DATABASE_URL'), this.env.optional('DATABASE_CA_FILE'));
  }

  async #bucket(owners?: ArtifactOwners): Promise<S3Artifacts> {
    const { createS3Artifacts } = await import('../s3/index.ts');
    return createS3Artifacts({
      bucket: this.env.text('S3_BUCKET'),
      endpoint: this.env.optional('S3_ENDPOINT'),
      owners,
    });
  }

  async artifacts(database: Database): Promise<S3Artifacts> {
    const { ArtifactOwners } = await import('../database/index.ts');
    return this.#bucket(new ArtifactOwners(database));
  }

  /** Those of the project whose call is being served. For a service that gets its keys only from other services. */
  async callersArtifacts(): Promise<ArtifactStore> {
    const bucket = await this.#bucket();
    const own = (): ArtifactStore => bucket.of(callingProject.getStore() ?? '');
    return { put: (content, extension) => own().put(content, extension), get: (key) => own().get(key) };
  }

  async database(): Promise<Database> {
    const { connectDatabase, migrate } = await import('../database/index.ts');
    const database = connectDatabase(this.databaseUrl());
    await this.waitFor('PostgreSQL', () => migrate(database));
    this.onStop(() => database.close());
    return database;
  }

  async messaging(): Promise<Messaging> {
    const { connectMessaging } = await import('../nats/index.ts');
    const urls = this.env.text('NATS_URL');
    const messaging = await this.waitFor('NATS', () => connectMessaging(urls));
    this.onStop(() => messaging.close());
    return messaging;
  }

  /** The operator's qa-agent.yaml, or the one kept for a project, with the usual variables for models and the browser. */
  async settings(project?: string): Promise<Settings> {
    const { loadSettings } = await import('@qa-agent/test-language');
    const own = project && this.ownSettingsFolder(project);
    if (own) return loadSettings({ folder: own, env: withoutCredentials(process.env) });
    return loadSettings({ folder: this.#settingsFolder(), env: process.env });
  }

  ownSettingsFolder(project: string): string | undefined {
    const own = join(this.#settingsFolder(), 'projects', basename(project));
    return existsSync(own) ? own : undefined;
  }

  #settingsFolder(): string {
    return this.env.text('SETTINGS_DIR', '/etc/qa-agent');
  }

  /** Answers HTTP at the address that a variable names. */
  async serveHttp(
    variable: string,
    fallback: string,
    fetch: (request: Request) => Response | Promise<Response>,
  ): Promise<void> {
    const { serve } = await import('@hono/node-server');
    const { host: hostname, port } = this.env.address(variable, fallback);
    const server = serve({ fetch, hostname, port, serverOptions: { requestTimeout: 60_000, headersTimeout: 10_000 } });
    await once(server, 'listening');
    this.onStop(() => Promise.race([once(server.close(), 'close'), sleep(httpGraceMs)]));
  }
}
