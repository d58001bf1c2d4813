// Lets one test's sign-in serve the others. The state holds session tokens, so it stays in the broker's memory.
import type { AdoptStateRequest, ShareStateRequest } from '@qa-agent/proto';
import { placeOf } from '@qa-agent/screen';
import { untilStill } from '../wait/waiting.ts';
import type { Lease } from './lease.ts';

interface SharedState {
  state: string;
  /** Where the skill ended, which an app that no longer honours the state will not show again. */
  url: string;
  place: string;
  hadPasswordField: boolean;
  outputs: Record<string, string>;
  /** The credentials that its outputs may name. */
  found: Map<string, string>;
}

const mostStates = 200;

export class SharedStates {
  readonly #states = new Map<string, SharedState>();

  async share(lease: Lease, { key, outputs }: ShareStateRequest, signal: AbortSignal): Promise<object> {
    if (!lease.device.saveState) return {};
    const screen = await untilStill(lease, signal);
    const hadPasswordField = screen.elements.some(({ inputType }) => inputType === 'password');
    const state = await lease.device.saveState();
    this.#states.set(key, {
      state,
      url: lease.unredacted?.url ?? '',
      place: placeOf(screen),
      hadPasswordField,
      outputs,
      found: lease.found.all,
    });
    for (const oldest of [...this.#states.keys()].slice(0, -mostStates)) this.#states.delete(oldest);
    return {};
  }

  async adopt(
    lease: Lease,
    { key }: AdoptStateRequest,
    signal: AbortSignal,
  ): Promise<{ adopted?: boolean; outputs?: Record<string, string> }> {
    const shared = this.#states.get(key);
    const { device } = lease;
    if (!shared || !device.restoreState) return {};
    await device.restoreState(shared.state);
    lease.requests.mark();
    const { outcome } = await device.act({ kind: 'open', url: shared.url });
    const screen = await untilStill(lease, signal);
    const asksToSignIn = !shared.hadPasswordField && screen.elements.some(({ inputType }) => inputType === 'password');
    if (outcome === 'delivered' && placeOf(screen) === shared.place && !asksToSignIn) {
      const outputs = Object.entries(shared.outputs).map(([name, value]) => [
        name,
        lease.found.adopt(value, shared.found),
      ]);
      return { adopted: true, outputs: Object.fromEntries(outputs) };
    }
    this.#states.delete(key);
    await device.restoreState(undefined);
    return {};
  }
}
