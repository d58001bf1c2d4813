// What the device logged around the failure, less what it logs anyway.

import { isOutage } from '@qa-agent/bugs/traffic';
import { type LoggedCall, type Logs, Noise, type TestResult } from '@qa-agent/proto';
import { routePatternOf, siteOf } from '@qa-agent/screen';
import { stepsUpToProblem } from './attempt.ts';

export interface Signals {
  /** Requests that a gateway, a rate limit or the network stopped. */
  outages: string[];
  /** The same, to another site, whose failure the app may well be meant to survive. */
  foreignOutages: string[];
  unanswered: string[];
  refusals: string[];
  serverErrors: string[];
  exceptions: string[];
  consoleErrors: string[];
}

const mostOfEach = 5;

const wasStopped = ({ status, failure }: LoggedCall): boolean => (status > 0 || failure !== '') && isOutage(status);
const nameOf = ({ method, url, status, failure, pending }: LoggedCall): string =>
  `${method} ${routePatternOf(url)} ${pending ? 'has no answer yet' : status ? `answers ${status}` : `fails with ${failure}`}`;
const few = (lines: string[]): string[] => [...new Set(lines)].slice(0, mostOfEach).map((line) => line.slice(0, 300));

export function signalsIn(test: TestResult, logs: Logs | undefined): Signals {
  const steps = stepsUpToProblem(test);
  const sinceMs = steps.flatMap(({ actions }) => actions).at(-1)?.startedAtMs ?? 0;
  const all = (logs?.calls ?? []).filter(({ kind }) => kind === 'page' || kind === 'data');
  const usual = new Set(all.filter(({ startedAtMs }) => startedAtMs < sinceMs).map(nameOf));
  const recent = all.filter((call) => call.startedAtMs >= sinceMs && !usual.has(nameOf(call)));
  const own = recent.filter(({ noise }) => !noise);
  const where = (calls: LoggedCall[], fits: (call: LoggedCall) => boolean): string[] =>
    few(calls.filter(fits).map(nameOf));

  const { uncaughtErrors = [], recentErrors = 0, crashes = [], console = [] } = logs ?? {};
  const split = uncaughtErrors.length - recentErrors;
  const earlierLines = new Set(console.filter(({ atMs }) => atMs < sinceMs).map(({ text }) => text));
  const lines = console.filter(
    ({ level, text }) => level === 'error' && !earlierLines.has(text) && !text.startsWith('Uncaught '),
  );
  return {
    outages: where(own, wasStopped),
    foreignOutages: few(
      recent
        .filter((call) => call.noise === Noise.THIRD_PARTY && wasStopped(call))
        .map((call) => `${nameOf(call)} at ${siteOf(call.url)}`),
    ),
    unanswered: where(own, ({ pending }) => pending),
    refusals: where(own, (call) => call.status >= 400 && call.status < 500 && !wasStopped(call)),
    serverErrors: where(own, (call) => call.status >= 500 && !wasStopped(call)),
    exceptions: few([
      ...crashes,
      ...uncaughtErrors.slice(split).filter((error) => !uncaughtErrors.slice(0, split).includes(error)),
    ]),
    consoleErrors: few(lines.map(({ text }) => text)),
  };
}
