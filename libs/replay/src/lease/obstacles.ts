// Finds a request that a certificate or a proxy stopped, which makes any failure after it doubtful.
import { obstacleIn } from '@qa-agent/devices';
import { Noise, type SettleResponse } from '@qa-agent/proto';
import { isPageLoad } from '../wait/request-watch.ts';
import type { Lease } from './lease.ts';

export function obstacleOf(lease: Lease): Pick<SettleResponse, 'obstacle' | 'obstacleStoppedPage'> {
  const stopped = lease.requests.sortedSince(undefined).flatMap(({ call, role, noise }) => {
    const why = call.mocked ? undefined : obstacleIn(call.failure ?? `status ${call.status}`);
    const isNeedless =
      call.kind === 'beacon' || (role === 'other' && noise !== Noise.BACKGROUND) || noise === Noise.RETRIED;
    return why && !isNeedless ? { call, why } : [];
  });
  const first = stopped.find(({ call }) => isPageLoad(call)) ?? stopped[0];
  return {
    obstacle: first ? lease.redact(`${new URL(first.call.url).origin} was not reached: ${first.why}`) : '',
    obstacleStoppedPage: first !== undefined && isPageLoad(first.call),
  };
}
