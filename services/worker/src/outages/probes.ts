// Looks at an app through a leased device, so that it sees what the tests would. It asks no model.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Backends } from '@qa-agent/agent/activities';
import {
  ActionKind,
  type BuildCheck,
  MissReason,
  type ScreenRef,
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

  async function open(leaseId: string, url: string): Promise<{ problem: string; screen?: ScreenRef }> {
    const actions = [{ action: { kind: ActionKind.OPEN, value: literal(url) } }];
    const request = { leaseId, batchId: freshId(), source: Source.EXACT, timeoutMs, actions };
    const { records, miss } = await broker.perform(request, currentContext());
    if (miss) return { problem: miss.reason === MissReason.UNREACHABLE ? miss.message : '' };
    const screen = records[0]?.after;
    const { logs } = await broker.readLogs({ leaseId }, currentContext());
    const address = screen?.url.replace(/#.*/, '');
    const { status = 0 } =
      logs?.calls.findLast((call) => call.kind === 'page' && call.url.replace(/#.*/, '') === address) ?? {};
    return { screen, problem: status >= 500 ? `${address} gave ${status}` : '' };
  }

  async function whyDown(leaseId: string, pages: string[]): Promise<string> {
    const problems: string[] = [];
    for (const page of pages) {
      const { problem } = await open(leaseId, page);
      if (!problem) return '';
      problems.push(problem);
    }
    return problems[0] ?? '';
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
    const { problem } = await open(leaseId, url);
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
    probeApp: (leaseId, pages, patienceMs) => patiently(patienceMs, () => whyDown(leaseId, pages)),
    probeBuild: ({ leaseId, target, check, build, patienceMs }) =>
      patiently(patienceMs, () => whyNotBuild(leaseId, target, check, build)),
  };
}
