// A phone on someone's own computer, as a device. What it shows has been filtered there.
import { type ConsoleLine, type Delivery, type Device, DeviceLost } from '@qa-agent/devices';
import type { PhoneAnswer, Screen, Target } from '@qa-agent/proto';
import type { Link, Order } from './link.ts';

const levels: ConsoleLine['level'][] = ['debug', 'info', 'warning', 'error'];
const mostLines = 10_000;
const mostCrashes = 100;

export async function examineLentPhone(link: Link, udid: string): Promise<void> {
  const { error } = await link.call(udid, { case: 'examine', value: true }).catch(() => ({ error: '' }));
  if (error) throw new Error(error.slice(0, 500));
}

export async function openLentPhone(link: Link, udid: string, { mobile, name }: Target): Promise<Device> {
  if (!mobile) throw new Error(`the target ${name} is not a phone`);
  const [lines, crashes]: [ConsoleLine[], string[]] = [[], []];

  async function ask(what: Order): Promise<PhoneAnswer> {
    const answer = await link.call(udid, what);
    for (const { level, text, atMs } of answer.lines.slice(0, mostLines - lines.length))
      lines.push({ level: levels.find((known) => known === level) ?? 'info', text, atMs });
    crashes.push(...answer.crashes.slice(0, mostCrashes - crashes.length));
    if (!answer.error) return answer;
    const why = answer.error.slice(0, 500);
    // Pulling out the cable is a way to take a phone back.
    throw answer.deviceLost ? link.goneError(udid, why) : new Error(why);
  }

  await ask({ case: 'open', value: mobile }).catch((error: Error) => {
    throw new DeviceLost(error.message);
  });
  return {
    logs: { calls: undefined, uncaughtErrors: [], console: lines, crashes },
    async observe(): Promise<Screen> {
      const { screen } = await ask({ case: 'observe', value: true });
      if (!screen) throw new DeviceLost('the phone gave no screen');
      return screen;
    },
    screenshot: async () => (await ask({ case: 'screenshot', value: true })).screenshot,
    async act(gesture): Promise<Delivery> {
      if (gesture.kind === 'upload') return { outcome: 'refused', why: "on a phone, tap the picker's own controls" };
      const { outcome, why } = await ask({ case: 'act', value: JSON.stringify(gesture) });
      return outcome === 'delivered' || outcome === 'stale' ? { outcome } : { outcome: 'refused', why };
    },
    // A lender closes a phone that is withheld without being asked.
    close: () =>
      link.call(udid, { case: 'close', value: true }).then(
        () => undefined,
        () => undefined,
      ),
  };
}
