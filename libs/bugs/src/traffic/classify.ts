// The one place that says what a request is to an action: its write, its data, or noise.

import type { NetworkCall } from '@qa-agent/devices';
import { Noise, WriteOutcome } from '@qa-agent/proto';
import type { Sorted } from './operations.ts';
import { editingMethods, type Operation, operationsOf, seemsReport } from './operations.ts';
import { fitsPattern, maskIds } from './patterns.ts';
import { carriedBy, holdsValue } from './values.ts';
import { hasFailed, isMadeGood, outcomeOf } from './writes.ts';

export interface Terms {
  /** The sites of the target, and of the pages on which the action began and ended. */
  ownSites: string[];
  siteOf(url: string): string;
  isAnalytics(call: NetworkCall): boolean;
  redact(text: string): string;
  /** The values that the test has named or entered. */
  named: string[];
  /** The operations of the action's contract, which are writes whatever they look like. */
  expected: string[];
  /** The status with which the step expects a request to fail. */
  expectedError?: number;
  /** The shapes of requests that have come with no action. Classifying adds to it. */
  unprompted: Set<string>;
  /** The action opens the app, so nothing that follows is its write. */
  isOpening: boolean;
}

export function isThirdParty(
  url: string | undefined,
  { ownSites, siteOf }: Pick<Terms, 'ownSites' | 'siteOf'>,
): boolean {
  return url !== undefined && /^(http|ws)/.test(url) && !ownSites.includes(siteOf(url));
}

const apiPath = /\/(api|rest|graphql|trpc|rpc)(\/|$)/i;

function unknownSiteOf({ call, path }: Operation, hasValues: boolean, terms: Terms): string | undefined {
  const isApi = hasValues || editingMethods.includes(call.method) || apiPath.test(path);
  return call.kind !== 'page' && !isApi && isThirdParty(call.url, terms) ? terms.siteOf(call.url) : undefined;
}

/** Sent by another site's script to its own home, or with none of the app's code involved. */
function isStrangers({ url, sources = [] }: NetworkCall, hasValues: boolean, terms: Terms): boolean {
  if (!isThirdParty(url, terms) || sources.length === 0) return false;
  const isSentHome = sources.some((source) => terms.siteOf(source) === terms.siteOf(url));
  return isSentHome || (!hasValues && sources.every((source) => isThirdParty(source, terms)));
}

function sort(operation: Operation, isAfterLoad: boolean, terms: Terms): Sorted {
  const { call, purpose, procedure, fields } = operation;
  const named = purpose === 'write' ? terms.named : [];
  const values = carriedBy(operation, named, terms.redact);
  const path = maskIds(terms.redact(operation.path), (part) => named.some((value) => holdsValue(part, value)));
  const name = [call.method, path, terms.redact(procedure)].filter(Boolean).join(' ');
  const as = (role: Sorted['role'], noise = Noise.NOISE_UNSPECIFIED): Sorted => ({
    ...operation,
    name,
    role,
    noise,
    values,
    unknownSite: unknownSiteOf(operation, values.length > 0, terms),
  });
  const shape = `${name} ${[...new Set(fields.map((field) => field.name))].sort()}`;
  const isTopLevel = call.kind === 'page' && !call.inFrame;

  if (!isAfterLoad && terms.expected.some((pattern) => fitsPattern(pattern, name))) return as('write');
  const isReport = purpose === 'report' || (purpose === 'write' && seemsReport(operation, values.length > 0));
  if (isReport || (!isTopLevel && terms.isAnalytics(call))) return as('other', Noise.TELEMETRY);
  if (!isTopLevel && isStrangers(call, values.length > 0, terms)) return as('other', Noise.THIRD_PARTY);
  if (purpose === 'write' && !isTopLevel && (call.unprompted || isAfterLoad)) terms.unprompted.add(shape);
  if (call.unprompted) return as('other', Noise.BACKGROUND);
  const comesAnyway = isAfterLoad || (terms.unprompted.has(shape) && values.length === 0);
  if (purpose === 'write' && (isTopLevel ? !isAfterLoad : !comesAnyway)) return as('write');
  if (call.kind === 'socket') return as('other', Noise.BACKGROUND);
  return as('read', !isTopLevel && isThirdParty(call.url, terms) ? Noise.THIRD_PARTY : Noise.NOISE_UNSPECIFIED);
}

/** `calls` are all that began from the start of one action to the start of the next. */
export function classify(calls: readonly NetworkCall[], terms: Terms): Sorted[] {
  // What a new page sends as it loads is not the action's doing.
  const load = calls.findIndex(({ kind, inFrame }) => kind === 'page' && !inFrame);
  const all = calls.flatMap((call, at) =>
    operationsOf(call).map((one) => sort(one, terms.isOpening || (load >= 0 && at > load), terms)),
  );
  const isExpected = ({ name }: Sorted): boolean => terms.expected.some((pattern) => fitsPattern(pattern, name));
  // Another site's write, or a socket's frame, counts only where the action has no plainer one.
  const rankOf = ({ call, values, unknownSite }: Sorted): number => {
    const isPlain = values.length > 0 || editingMethods.includes(call.method) || call.kind === 'page';
    return (call.kind === 'socket' ? 1 : 0) + (isPlain || !isThirdParty(call.url, terms) ? 0 : unknownSite ? 4 : 2);
  };
  const writes = all.filter(({ role }) => role === 'write');
  const best = Math.min(...writes.map(rankOf));
  for (const write of writes.filter((one) => rankOf(one) > best && !isExpected(one)))
    Object.assign(write, { role: 'other', noise: rankOf(write) > 1 ? Noise.THIRD_PARTY : Noise.BACKGROUND });

  const written = new Set(all.filter(({ role }) => role === 'write').map(({ name }) => name));
  const isOnItsWay = (one: Sorted): boolean => one.call.pending || outcomeOf(one) === WriteOutcome.SUCCEEDED;
  const saved = new Set(writes.filter((one) => !one.call.unprompted && isOnItsWay(one)).map(({ name }) => name));
  for (const one of all) {
    // A timer that repeats may send an autosave beside the action's own, or else a retry.
    if (one.call.unprompted && editingMethods.includes(one.call.method) && saved.has(one.name))
      Object.assign(one, { role: 'other', noise: Noise.BACKGROUND });
    else if (one.noise === Noise.BACKGROUND && written.has(one.name))
      Object.assign(one, { role: 'write', noise: Noise.NOISE_UNSPECIFIED });
  }
  for (const [at, one] of all.entries()) {
    if (one.noise) continue;
    if (one.call.mocked || (one.call.status && one.call.status === terms.expectedError)) one.noise = Noise.STAGED;
    else if (hasFailed(outcomeOf(one)) && isMadeGood(one, all.slice(at + 1))) one.noise = Noise.RETRIED;
  }
  return all;
}
