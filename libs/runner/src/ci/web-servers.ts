// The settings' `web-server`: started before the tests, and stopped after them.

import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bundle } from '@qa-agent/proto';
import { printable, type TerminalOptions } from '@qa-agent/report';
import type { Settings, WebServer } from '@qa-agent/test-language';
import { isLoopback as isLoopbackAddress } from '@qa-agent/text/proxies';
import { createRedactor } from '@qa-agent/text/secrets';
import { BadInput } from '../bad-input.ts';
import { type ServerProcess, startServerProcess } from './server-process.ts';

export interface ServingOptions {
  folder: string;
  env: Record<string, string | undefined>;
  stream: TerminalOptions['stream'];
  interruption: AbortSignal;
  url?: string;
  target?: string;
  webServer?: boolean;
}

const shownLines = 20;
const longestAskMs = 10_000;

const hostOf = (url = ''): string => (URL.canParse(url) ? new URL(url).hostname : '');
export const isLoopback = (url: string): boolean => URL.canParse(url) && isLoopbackAddress(new URL(url));

/** Any answer short of a server's error will do, since many apps have no page at their root. */
async function isUp(url: string, signal: AbortSignal): Promise<boolean> {
  const { get } = await (url.toLowerCase().startsWith('https:') ? import('node:https') : import('node:http'));
  return new Promise((answer) => {
    // A development server's certificate is often its own, and nothing of the reply is used.
    const options = { signal, agent: false, rejectUnauthorized: false, timeout: longestAskMs };
    const request = get(url, options, (reply) => {
      answer((reply.statusCode ?? 500) < 500);
      reply.destroy();
    });
    request.on('timeout', () => request.destroy()).on('error', () => answer(false));
  });
}

/** None where no test runs, or where `--url` or `--target` sends them all to another host. */
export function serversFor({ webServers }: Settings, { tests }: Bundle, options: ServingOptions): WebServer[] {
  const isServed = (url = ''): boolean =>
    !hostOf(url) || isLoopback(url) || webServers.some((server) => hostOf(server.url) === hostOf(url));
  const isMoved = options.url !== undefined || options.target !== undefined;
  const isNeeded = tests.some(({ target }) => !isMoved || isServed(target?.url));
  return isNeeded && options.webServer !== false ? webServers : [];
}

async function awaitAnswer(
  server: WebServer,
  started: ServerProcess,
  signal: AbortSignal,
): Promise<string | undefined> {
  const late = AbortSignal.timeout(server.timeoutMs);
  for (; !signal.aborted && !(await isUp(server.url, AbortSignal.any([signal, late]))); await sleep(100)) {
    // A command that exits with 0 may have left its server in the background.
    if (started.exitCode()) return `exited with ${started.exitCode()} before ${server.url} answered`;
    if (late.aborted) return `did not answer at ${server.url} within ${server.timeoutMs / 1000} s`;
  }
  return undefined;
}

/** Answers once each server does, or the run is interrupted, with the way to stop those that it started. */
export async function startWebServers(
  settings: Settings,
  bundle: Bundle,
  options: ServingOptions,
): Promise<() => Promise<void>> {
  const { folder, env, stream, interruption } = options;
  const running: ServerProcess[] = [];
  const secrets = bundle.tests.flatMap(({ secretNames }) =>
    secretNames.map((name) => [name, env[name] ?? ''] as const),
  );
  const shown = (text: string): string => createRedactor(new Map(secrets))(text).split('\n').map(printable).join('\n');
  const lastWords = (started: ServerProcess): string => {
    const lines = shown(started.output()).trim().split('\n').slice(-shownLines).filter(Boolean);
    return lines.length > 0 ? `. It last printed:\n  ${lines.join('\n  ')}` : '';
  };
  const stopAll = async (): Promise<void> => {
    for (const started of running.splice(0).reverse()) await started.stop();
  };

  async function start(server: WebServer): Promise<void> {
    const cwd = resolve(folder, server.folder);
    if (!existsSync(cwd)) throw new BadInput(`web-server: the folder ${server.folder} does not exist`);
    if (await isUp(server.url, interruption)) {
      // On a CI machine, what is already there is not this build.
      if (server.reuse ?? /^(|0|false)$/i.test(env.CI ?? ''))
        return void stream.write(shown(`Using the server that already answers at ${server.url}\n`));
      throw new BadInput(
        shown(`web-server: something already answers at ${server.url}; stop it, or set "reuse: true"`),
      );
    }
    if (interruption.aborted) return;
    stream.write(shown(`Starting the web-server for ${server.url}\n`));
    const PATH = [join(cwd, 'node_modules', '.bin'), env.PATH ?? process.env.PATH].join(delimiter);
    const started = startServerProcess(server.command, { cwd, env: { BROWSER: 'none', ...env, PATH, ...server.env } });
    running.push(started);
    const problem = await awaitAnswer(server, started, interruption);
    if (problem) throw new Error(`no test ran: the web-server ${shown(problem)}${lastWords(started)}`);
  }

  try {
    for (const server of serversFor(settings, bundle, options)) await start(server);
  } catch (error) {
    await stopAll();
    throw error;
  }
  return () => {
    for (const started of running.filter((one) => one.exitCode()))
      stream.write(`! the web-server exited with ${started.exitCode()} during the run${lastWords(started)}\n`);
    return stopAll();
  };
}

export async function withWebServers<Result>(
  settings: Settings,
  bundle: Bundle,
  options: ServingOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  const stop = await startWebServers(settings, bundle, options);
  return work().finally(stop);
}
