import { DeviceLost } from '../../device/index.ts';
import { type BrowserPrograms, findChromium } from '../programs.ts';
import type { Chromium } from './chromium.ts';
import { startDirectly } from './directly.ts';
import { chromiumFlags } from './flags.ts';
import { startThroughDriver } from './through-driver.ts';

export async function launchChromium(named: Partial<BrowserPrograms>, headed: boolean): Promise<Chromium> {
  try {
    const [programs, flags] = [findChromium(named, headed), chromiumFlags(headed)];
    // A driver and its client cost more time than a short test does.
    return await (programs.binary && !named.driver
      ? startDirectly(programs.binary, flags)
      : startThroughDriver(programs, flags));
  } catch (cause) {
    const [firstLine] = String(cause instanceof Error ? cause.message : cause).split('\n');
    const advice = headed ? '--headed needs a display' : 'install Chromium, or name it under browser in qa-agent.yaml';
    throw new DeviceLost(`the browser did not start (${firstLine}); ${advice}`, { cause });
  }
}
