import { create } from '@bufbuild/protobuf';
import type { Device, DeviceProvider, OpenOptions } from '@qa-agent/devices';
import { type Target, TargetSchema } from '@qa-agent/proto';
import type { Slot } from './inventory.ts';

/** The real things behind a host's slots. */
export interface Equipment {
  open(slot: Slot, target: Target, options?: OpenOptions): Promise<Device>;
  /** Throws unless the slot can take a test. It uses no test's target, so a bad test cannot put a device in quarantine. */
  examine(slot: Slot): Promise<void>;
}

const examinationMs = 10_000;

export function createEquipment(browsers: DeviceProvider, phones: DeviceProvider): Equipment {
  return {
    async open({ phone, lent }, target, options): Promise<Device> {
      if (lent) return lent.open(target);
      if (!phone || !target.mobile) return browsers.open(target, options);
      const mobile = { ...target.mobile, appiumUrl: phone.appium, devices: [phone.udid] };
      return phones.open({ ...target, mobile }, options);
    },

    async examine({ phone, lent, labels }): Promise<void> {
      if (lent) return lent.examine();
      if (phone) {
        const { origin, pathname, username, password } = new URL(phone.appium);
        const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
        const headers = username ? { authorization: `Basic ${login}` } : undefined;
        const reply = await fetch(`${origin}${pathname.replace(/\/$/, '')}/status`, {
          headers,
          signal: AbortSignal.timeout(examinationMs),
        }).catch(() => undefined);
        await reply?.body?.cancel();
        if (!reply?.ok) throw new Error('its Appium server does not answer');
        return;
      }
      const blank = { url: 'about:blank', viewportWidth: 800, viewportHeight: 600, pixelRatio: 1, locale: 'en-US' };
      const device = await browsers.open(create(TargetSchema, { ...blank, browser: labels.browser }));
      await device.observe().finally(() => device.close());
    },
  };
}
