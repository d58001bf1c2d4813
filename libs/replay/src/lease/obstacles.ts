// Finds a request that a certificate or a proxy stopped, which makes any failure after it doubtful.
import { isOutage, type Sorted } from '@qa-agent/bugs/traffic';
import { obstacleIn } from '@qa-agent/devices';
import { Noise, type SettleResponse } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import { isPageLoad } from '../wait/request-watch.ts';

type Obstacles = Pick<SettleResponse, 'obstacle' | 'obstacleStoppedPage' | 'stoppedFiles'>;

const mostFiles = 50;

const isOtherSitesFile = ({ role, noise }: Sorted): boolean => role === 'read' && noise === Noise.THIRD_PARTY;
const isOwnWriteError = ({ role, noise, unknownSite, call: { status = 0 } }: Sorted): boolean =>
  role === 'write' && !noise && !unknownSite && status >= 500 && !isOutage(status);

/**
 * Another site's script may be a chat bubble or the app's framework, and nothing in it says which. It is no excuse if
 * the test has passed without it (`needless`), or if the app's own server broke on a write.
 */
export function obstaclesIn(requests: Sorted[], needless: string[], redact: (text: string) => string): Obstacles {
  const stopped = requests.flatMap((one) => {
    const { call, role, noise } = one;
    const why = call.mocked ? undefined : obstacleIn(call.failure ?? `status ${call.status}`);
    const isNoise =
      call.kind === 'beacon' || (role === 'other' && noise !== Noise.BACKGROUND) || noise === Noise.RETRIED;
    if (!why || isNoise) return [];
    const { origin, pathname } = new URL(call.url);
    return { call, why, origin, file: isOtherSitesFile(one) ? literal(redact(origin + pathname)) : undefined };
  });
  const hasBroken = requests.some(isOwnWriteError);
  const excuses = stopped.filter(({ file }) => !file || !(hasBroken || needless.includes(file)));
  const first = excuses.find(({ call }) => isPageLoad(call)) ?? excuses[0];
  return {
    obstacle: first ? redact(`${first.origin} was not reached: ${first.why}`) : '',
    obstacleStoppedPage: first !== undefined && isPageLoad(first.call),
    stoppedFiles: [...new Set(stopped.flatMap(({ file }) => file ?? []))].slice(0, mostFiles),
  };
}
