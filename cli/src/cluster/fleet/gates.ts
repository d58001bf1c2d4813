import { randomUUID } from 'node:crypto';
import type { CheckView, Gate, Policy } from '@qa-agent/api';
import { BadInput } from '@qa-agent/runner/bad-input';
import { connect, type ServerOptions, waitFor } from '@qa-agent/runner/remote';
import { exitCodes } from '../../exit.ts';
import { changesFrom } from '../changes.ts';
import { inMinutes, say, show, table } from '../print.ts';
import { intervalOf, secondsIn } from '../times.ts';
import type { Waiting } from './wait.ts';

type Listing = ServerOptions & { json?: boolean };
type Named = ServerOptions & { gate: string };

interface SetOptions extends Named {
  suite: string[];
  environment?: string[];
  repository?: string[];
  previewOrigin?: string[];
  target?: string;
  appFile?: string;
  buildUrl?: string;
  buildField?: string;
  allow?: string[];
  block?: string[];
  deadline?: string;
}

const policyKeys = new Map(
  ['inconclusive', 'healed', 'flaky', 'known-bug', 'deadline', 'visual'].map((word) => [
    word,
    word.replace('-b', 'B') as keyof Policy,
  ]),
);
const allowedBy = ({ policy }: Gate): string =>
  [...policyKeys].flatMap(([word, key]) => (policy[key] === 'allow' ? word : [])).join(', ') || 'nothing';

function policyOf({ allow = [], block = [] }: SetOptions): Partial<Policy> {
  const unknown = [...allow, ...block].find((word) => !policyKeys.has(word));
  if (unknown !== undefined)
    throw new BadInput(`--allow and --block take ${[...policyKeys.keys()].join(', ')}, and not "${unknown}"`);
  const both = allow.find((word) => block.includes(word));
  if (both) throw new BadInput(`${both} cannot be both allowed and blocked`);
  return Object.fromEntries(
    [...allow, ...block].map((word) => [policyKeys.get(word), allow.includes(word) ? 'allow' : 'block']),
  );
}

export async function setGate(options: SetOptions): Promise<number> {
  const { gate, target, appFile, buildUrl, buildField, deadline } = options;
  const body = {
    ...{ target, appFile, buildUrl, buildField },
    suites: options.suite,
    environments: options.environment,
    repositories: options.repository,
    previewOrigins: options.previewOrigin,
    policy: policyOf(options),
    deadlineSeconds: deadline === undefined ? undefined : secondsIn(deadline, '--deadline'),
  };
  const gateway = connect(options);
  const before = new Map(Object.entries((await gateway('GET gates')).gates)).get(gate);
  const stored = await gateway('PUT gates/{gate}', { gate, body });
  say(
    `Stored the gate ${gate}. It allows: ${allowedBy(stored)}. Deadline: ${intervalOf(stored.deadlineSeconds)}.`,
    ...changesFrom(before, stored),
  );
  return buildUrl || appFile
    ? exitCodes.ok
    : say('With no --build-url or --app-file, it cannot tell which build it tests.');
}

export async function listGates(options: Listing): Promise<number> {
  const reply = await connect(options)('GET gates');
  const rows = Object.entries(reply.gates).map(([name, gate]) => [
    name,
    gate.suites.join(', '),
    gate.environments.join(', ') || 'all',
    allowedBy(gate),
  ]);
  return show(options, reply, table(['GATE', 'SUITES', 'ENVIRONMENTS', 'ALLOWS'], rows, 'There is no gate.'));
}

export async function removeGate(options: Named): Promise<number> {
  await connect(options)('DELETE gates/{gate}', { gate: options.gate });
  return say(`Removed the gate ${options.gate}.`);
}

function linesOf({ id, gate, build, state, reasons, allowed, buildChecked, runs, override }: CheckView): string[] {
  return [
    `${gate}: ${build} is ${state === 'passed' ? 'let through' : state} (check ${id})`,
    ...(override ? [`  overridden by ${override.by}: ${override.reason}`] : []),
    ...reasons.map((reason) => `  blocks: ${reason}`),
    ...allowed.map((reason) => `  allowed: ${reason}`),
    ...(state === 'passed' && !buildChecked ? ['  the app was not seen to run this build'] : []),
    ...runs.map((run) => `  run: ${run}`),
  ];
}

export async function checkDeploy(
  options: ServerOptions &
    Waiting & { build: string; environment?: string; url?: string; repository?: string; id?: string },
): Promise<number> {
  const { build, environment, url, repository, id = randomUUID() } = options;
  const gateway = connect(options);
  const body = { build, environment, url, repository, id };
  let { checks } = await gateway('POST deploys', { body });
  // To pass here would let a misspelt environment through every gate.
  if (checks.length === 0) throw new BadInput('no gate matches this deploy; see `qa-agent gate list`');
  if (options.wait) {
    for (const check of checks) console.error(`Waiting for the gate ${check.gate} (check ${check.id}).`);
    checks = await Promise.all(
      checks.map(({ id }) => waitFor(gateway, 'GET checks/{id}', { id }, ({ state }) => state !== 'pending')),
    );
  }
  show(options, { checks }, checks.flatMap(linesOf));
  if (checks.some(({ state }) => state === 'blocked')) return exitCodes.failed;
  return checks.some(({ state }) => state === 'superseded' || state === 'pending')
    ? exitCodes.inconclusive
    : exitCodes.ok;
}

export async function listChecks(options: Listing & { id?: string }): Promise<number> {
  if (options.id) {
    const check = await connect(options)('GET checks/{id}', { id: options.id });
    return show(options, check, linesOf(check));
  }
  const reply = await connect(options)('GET checks');
  const rows = reply.checks.map(({ id, gate, build, environment, state, createdAt }) => [
    id,
    gate,
    build,
    environment,
    state,
    inMinutes(createdAt),
  ]);
  return show(
    options,
    reply,
    table(['CHECK', 'GATE', 'BUILD', 'ENVIRONMENT', 'STATE', 'SINCE'], rows, 'No deploy has been checked.'),
  );
}

export async function overrideCheck(options: ServerOptions & { id: string; reason: string }): Promise<number> {
  return say(
    ...linesOf(
      await connect(options)('POST checks/{id}/override', { id: options.id, body: { reason: options.reason } }),
    ),
  );
}

export async function promote(options: ServerOptions & { build: string }): Promise<number> {
  const body = { build: options.build };
  const { memories } = await connect(options)('POST builds/promote', { body });
  return say(`Promoted ${options.build}. Memories shared: ${memories}.`);
}
