// Looks at an app through a leased device, so that it sees what the tests would. It asks no model.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Backends } from '@qa-agent/agent/activities';
import { serverIsSilent } from '@qa-agent/devices';
import {
  ActionKind,
  type BuildCheck,
  type LoggedCall,
  MissReason,
  ScreenSchema,
  Source,
  type Target,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { getMessage } from '@qa-agent/storage/artifacts';
import { literal } from '@qa-agent/text/templates';
import type { Probes } from '../contract.ts';

const timeoutMs = 5000;
const pauseMs = 2000;
const shortestHash = 7;

const isServerError = (status: number): boolean => status >= 500;
const isNotFound = (status: number): boolean => status === 404 || status === 410;
const isRedirect = (status: number): boolean => status >= 300 && status < 400 && status !== 304;

/** A commit's hash may be cut short on either side. */
export function isSameBuild(said: string, build: string): boolean {
  const [shorter = '', longer = ''] = [said, build]
    .map((text) => text.toLowerCase())
    .sort((a, b) => a.length - b.length);
  const isHash = /^([a-f\d]{40}|[a-f\d]{64})$/.test(longer) && shorter.length >= shortestHash;
  return said === build || (isHash && longer.startsWith(shorter));
}

/** Dots and hyphens are part of a word here, since 1.4 is neither 1.4.1 nor 1.4-rc. */
export function namesBuild(text: string, build: string): boolean {
  return text.split(/[^\p{L}\p{N}._+/-]+/u).some((word) => isSameBuild(word.replace(/\.$/, ''), build));
}

export function createProbes({ broker, artifacts }: Backends, currentContext: () => CallContext): Probes {
  // Each look must reach the app, so none may be taken for a repeat of an earlier one.
  const freshId = (): string => `probe-${crypto.randomUUID()}`;

  async function pagesLoaded(leaseId: string): Promise<LoggedCall[]> {
    const { logs } = await broker.readLogs({ leaseId }, currentContext());
    return logs?.calls.filter(({ kind }) => kind === 'page') ?? [];
  }

  async function open(leaseId: string, url: string, isFailure = isServerError): Promise<string> {
    const actions = [{ action: { kind: ActionKind.OPEN, value: literal(url) } }];
    const request = { leaseId, batchId: freshId(), source: Source.EXACT, timeoutMs, actions };
    const performed = await broker.perform(request, currentContext()).catch((error: Error) => {
      if (error.name === 'DeviceLost' && error.message.startsWith(serverIsSilent)) return error.message;
      throw error;
    });
    if (typeof performed === 'string') return `${url}: ${performed}`;
    const { records, miss } = performed;
    if (miss) return miss.reason === MissReason.UNREACHABLE ? miss.message : '';
    const address = records[0]?.after?.url.replace(/#.*/, '');
    const loaded = (await pagesLoaded(leaseId)).findLast((call) => call.url.replace(/#.*/, '') === address);
    return loaded && isFailure(loaded.status) ? `${address} gave ${loaded.status}` : '';
  }

  async function whyDown(leaseId: string, pages: string[], isFailure: (status: number) => boolean): Promise<string> {
    const problems: string[] = [];
    for (const page of pages) {
      const problem = await open(leaseId, page, isFailure);
      if (!problem) return '';
      problems.push(problem);
    }
    return problems[0] ?? '';
  }

  /** A healthy app may have no front page. So "not found" counts only after a test that got nothing else. */
  async function probeApp(leaseId: string, pages: string[], patienceMs: number): Promise<string> {
    const answered = (await pagesLoaded(leaseId)).filter(({ status }) => status >= 200 && !isRedirect(status));
    const isLost = answered.length > 0 && answered.every(({ status }) => isNotFound(status));
    const isFailure = (status: number): boolean => isServerError(status) || (isLost && isNotFound(status));
    return patiently(patienceMs, () => whyDown(leaseId, pages, isFailure));
  }

  async function whyNotBuild(
    leaseId: string,
    target: Target,
    { url, field }: BuildCheck,
    build: string,
  ): Promise<string> {
    if (field) {
      const isOwn = URL.canParse(url, target.url) && new URL(url, target.url).origin === new URL(target.url).origin;
      const request = {
        method: 'GET',
        url: literal(url),
        headers: isOwn ? target.headers : {},
        save: { build: field },
      };
      const { saved, problem } = await broker.sendRequest({ leaseId, actionId: freshId(), request }, currentContext());
      const said = saved.build ?? '';
      return problem || (isSameBuild(said, build) ? '' : `${url} says ${JSON.stringify(said.slice(0, 100))}`);
    }
    const problem = await open(leaseId, url);
    if (problem) return problem;
    const { screen } = await broker.observe({ leaseId }, currentContext());
    const { elements } = await getMessage(artifacts, ScreenSchema, screen?.treeKey ?? '');
    return elements.some(({ text }) => namesBuild(text, build)) ? '' : `${url} does not show it`;
  }

  async function patiently(patienceMs: number, look: () => Promise<string>): Promise<string> {
    const endAtMs = Date.now() + patienceMs;
    let problem = await look();
    for (let isLate = false; problem && !isLate; problem = await look()) {
      await sleep(pauseMs, undefined, currentContext());
      isLate = Date.now() >= endAtMs;
    }
    return problem;
  }

  return {
    probeApp,
    probeBuild: ({ leaseId, target, check, build, patienceMs }) =>
      patiently(patienceMs, () => whyNotBuild(leaseId, target, check, build)),
  };
}
