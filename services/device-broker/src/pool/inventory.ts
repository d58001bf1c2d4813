import type { Device } from '@qa-agent/devices';
import type { Labels, Terms } from '@qa-agent/platform/database';
import type { Target } from '@qa-agent/proto';
import { parse } from 'yaml';
import * as z from 'zod';

/** A phone that its owner lends from their own computer. */
export interface Loan {
  terms: Terms;
  /** Why it is not lent now. Empty while it is. */
  withheld: string;
  goneError(): Error;
  open(target: Target): Promise<Device>;
  examine(): Promise<void>;
}

/** A place for one test at a time: a phone, or a share of this host's browser. */
export interface Slot {
  /** A phone's id does not depend on its host, so two hosts that list it can never both lend it. */
  id: string;
  labels: Labels;
  phone?: { appium: string; udid: string };
  lent?: Loan;
  /** The ids by which analytics events name this device, or the account that is signed in on it. */
  senders: string[];
}

const labels = z.record(z.string(), z.string()).default({});
const inventoryFormat = z.strictObject({
  version: z.literal('1'),
  browsers: z.array(z.strictObject({ slots: z.coerce.number().int().min(1).max(64), labels })).default([]),
  phones: z
    .array(
      z.strictObject({
        udid: z.string().min(1),
        platform: z.enum(['android', 'ios']),
        appium: z.url({ protocol: /^https?$/ }),
        labels,
        senders: z.array(z.string()).default([]),
      }),
    )
    .default([]),
});

export function readInventory(text: string, host: string): Slot[] {
  const parsed = inventoryFormat.safeParse(parse(text, { schema: 'failsafe' }));
  if (!parsed.success) throw new Error(`the inventory cannot be used:\n${z.prettifyError(parsed.error)}`);
  const browsers = parsed.data.browsers
    .flatMap(({ slots, labels }) => Array.from({ length: slots }, () => ({ ...labels, platform: 'web' })))
    .map((labels, index) => ({ id: `${host}/browser-${index + 1}`, labels, senders: [] }));
  const phones = parsed.data.phones.map(({ udid, platform, appium, labels, senders }) => ({
    id: `${platform}/${udid}`,
    labels: { ...labels, platform, udid },
    phone: { appium, udid },
    senders,
  }));
  if (new Set(phones.map(({ id }) => id)).size < phones.length) throw new Error('the inventory lists a phone twice');
  return [...browsers, ...phones];
}
