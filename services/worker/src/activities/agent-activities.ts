import { type Backends, createActivities } from '@qa-agent/agent/activities';
import { Caps, type Database } from '@qa-agent/platform/database';
import type { Brokers } from '@qa-agent/platform/grpc';
import type { CallContext } from '@qa-agent/proto/rpc';
import { Context } from '@temporalio/activity';
import type { Caller, Timed } from '../contract.ts';
import { createProbes } from '../outages/probes.ts';
import { capped } from './capped.ts';
import { supervise } from './supervise.ts';

type Direct = Record<string, (...args: unknown[]) => Promise<unknown>>;
type Activity = (caller: Caller, ...args: unknown[]) => Promise<Timed>;

/** The activities that `qa-agent run` calls directly, each over the backends of its caller's project. */
export function createAgentActivities(
  backendsFor: (caller: Caller) => Backends,
  brokers: Brokers,
  database: Database,
): Record<string, Activity> {
  function direct(caller: Caller): Direct {
    const backends = backendsFor(caller);
    const context = (): CallContext => ({ signal: Context.current().cancellationSignal, project: caller.project });
    const activities = capped(createActivities(backends, context), new Caps(database, caller.project), caller);
    return { ...activities, ...createProbes(backends, context) } as unknown as Direct;
  }

  const activity =
    (name: string): Activity =>
    async (caller, ...args) => {
      const { info, cancellationSignal: signal } = Context.current();
      const startedAtMs = Date.now();
      // A model can think for minutes between two calls to the broker. If this fails, the next such call says why.
      const renew = (): void => {
        if (caller.leaseId) brokers.renew(caller.leaseId, { signal }).catch(() => undefined);
      };
      const value = await supervise(async () => direct(caller)[name]?.(...args), renew);
      return { value, attempt: info.attempt, startedAtMs, endedAtMs: Date.now() };
    };
  return Object.fromEntries(Object.keys(direct({ project: '', leaseId: '' })).map((name) => [name, activity(name)]));
}
