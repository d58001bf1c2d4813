import { DeviceLost } from '../../device/index.ts';
import { type BrowserPrograms, chromiumCandidates, findChromium } from '../programs.ts';
import type { Chromium } from './chromium.ts';
import { startDirectly } from './directly.ts';
import { chromiumFlags } from './flags.ts';
import { causeIn, remedyFor } from './start-up-error.ts';
import { startThroughDriver } from './through-driver.ts';

export interface Launched extends Chromium {
  /** Undefined for one that was downloaded. */
  binary: string | undefined;
  /** Why each browser before it did not start. */
  passedOver: string[];
}

/** Starts the first browser that will: being installed does not mean that the system lets it run. */
export async function launchChromium(named: Partial<BrowserPrograms>, headed: boolean): Promise<Launched> {
  const [installed, flags] = [chromiumCandidates(named, headed), chromiumFlags(headed)];
  const passedOver: string[] = [];
  for (const binary of installed.length > 0 ? installed : [undefined]) {
    try {
      // A driver and its client cost more time than a short test does.
      const chromium = await (binary && !named.driver
        ? startDirectly(binary, flags)
        : startThroughDriver({ ...findChromium(named, headed), binary }, flags));
      return { ...chromium, binary, passedOver };
    } catch (error) {
      const said = error instanceof Error ? error.message : String(error);
      const cause = binary && !named.driver ? causeIn(said) : said.split('\n', 1)[0];
      passedOver.push(`${binary ?? 'none is installed, and a download of Chrome gave'}: ${cause || 'it exited'}`);
    }
  }
  const causes = passedOver.join('; ');
  throw new DeviceLost(`the browser did not start (${causes}); ${remedyFor(causes)}`);
}
