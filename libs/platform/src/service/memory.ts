import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const collectionMs = 60_000;

/** So that a service holds about what it uses, and growth on an operator's chart means a leak. */
export function keepMemoryFlat(): void {
  // Left alone, V8 lets a busy heap reach four times what is in use.
  setFlagsFromString('--heap-growing-percent=25');
  // A quiet one is hardly ever collected, and its dead objects hold pictures that V8 does not count.
  setFlagsFromString('--expose-gc');
  setInterval(runInNewContext('gc') as () => void, collectionMs).unref();
}
