import { proxiesOf, type Tunnel } from '@qa-agent/devices';
import type { Target } from '@qa-agent/proto';
import { ProjectTunnel } from './tunnel.ts';
import type { Wall } from './wall.ts';

type Route = Pick<Target, 'proxy' | 'proxyBypass'>;

interface Kept {
  tunnel: Promise<ProjectTunnel>;
  holders: number;
  closing: NodeJS.Timeout;
}

// Longer than a spare browser context waits for its test.
const idleMs = 120_000;

/** A tunnel for each project and proxy. Tests share them, so that a context which was opened ahead fits the next test. */
export class Tunnels {
  readonly #wall: Wall;
  readonly #env: NodeJS.ProcessEnv;
  readonly #kept = new Map<string, Kept>();

  constructor(wall: Wall, env: NodeJS.ProcessEnv) {
    this.#wall = wall;
    this.#env = env;
  }

  #find(project: string, route: Route): Kept {
    const proxies = proxiesOf(route, this.#env);
    const key = JSON.stringify([project, proxies]);
    const forget = (): void => {
      if (kept.holders > 0) return;
      if (this.#kept.get(key) === kept) this.#kept.delete(key);
      kept.tunnel.then((tunnel) => tunnel.close()).catch(() => undefined);
    };
    const kept: Kept = this.#kept.get(key) ?? {
      tunnel: new ProjectTunnel(this.#wall, project, proxies).open().catch((error: unknown) => {
        this.#kept.delete(key);
        throw error;
      }),
      holders: 0,
      closing: setTimeout(forget, idleMs).unref(),
    };
    this.#kept.set(key, kept);
    kept.closing.refresh();
    return kept;
  }

  /** For a request that is about to be sent. */
  async of(project: string, route: Route): Promise<Tunnel> {
    return this.#find(project, route).tunnel;
  }

  /** For a device: it stays open until it is released. */
  async hold(project: string, route: Route): Promise<{ tunnel: Tunnel; release(): void }> {
    const kept = this.#find(project, route);
    const tunnel = await kept.tunnel;
    let isHeld = true;
    kept.holders += 1;
    function release(): void {
      if (isHeld) kept.holders -= 1;
      isHeld = false;
      kept.closing.refresh();
    }
    return { tunnel, release };
  }
}
