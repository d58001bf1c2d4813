// On someone's own phone, nothing but the app under test is read, photographed or touched.
import { setTimeout as sleep } from 'node:timers/promises';
import { Grouping, type MobileTarget, PhonePlatform, type Screen } from '@qa-agent/proto';
import { readPhoneScreen } from '@qa-agent/screen/phone';
import type { Delivery, Device } from '../device/index.ts';
import { refused } from './platform.ts';
import { mobile, type Session } from './session.ts';

const inForeground = 4;
// An app takes a moment to come to the front.
const mostLooks = 10;
const permissionPrompts = ['com.android.permissioncontroller', 'com.google.android.permissioncontroller'];
const leftTheApp = 'the app under test is no longer in front, and a lent phone shows nothing else';

/** It has no video, which would show whatever came up, and it leaves no state for another test. */
export function appOnly(phone: Device, session: Session, { appId, platform }: MobileTarget): Device {
  let isLaunched = false;
  /** An iOS tree may name its app only by its label. */
  let knownAs: string | undefined;

  async function isOwn({ url, documentId, elements }: Screen): Promise<boolean> {
    if (platform !== PhonePlatform.IOS) return [appId, ...permissionPrompts].includes(documentId);
    if ((await session.read(mobile<number>('queryAppState', { bundleId: appId }))) !== inForeground) return false;
    if (elements.some(({ grouping }) => grouping === Grouping.DIALOG)) return true;
    // The home screen and the notification centre, which may still be in the tree as the app comes up.
    if (['', 'SpringBoard'].includes(documentId)) return false;
    knownAs ??= url === 'app:///' ? documentId : appId;
    return documentId === knownAs;
  }

  /** Apart from `observe`, so that what a gesture was aimed at stays as it was seen. */
  async function showsApp(): Promise<boolean> {
    if (!isLaunched) return false;
    const source = await session.read((client) => client.getPageSource());
    return Promise.resolve(source)
      .then((text) => isOwn(readPhoneScreen(text).screen))
      .catch(() => false);
  }

  return {
    logs: phone.logs,
    close: () => phone.close(),

    async observe(): Promise<Screen> {
      for (let looks = 1; ; looks++) {
        const screen = await phone.observe();
        if (isLaunched && (await isOwn(screen))) return screen;
        // An empty screen would fail a check, which is right only if the app has crashed.
        if (!isLaunched || phone.logs.crashes?.length)
          return { ...screen, url: 'app:///', title: '', documentId: '', elements: screen.elements.slice(0, 1) };
        if (looks === mostLooks) throw new Error(leftTheApp);
        await sleep(300);
      }
    },

    async screenshot(): Promise<Uint8Array> {
      const image = (await showsApp()) ? await phone.screenshot() : undefined;
      return image && (await showsApp()) ? image : new Uint8Array();
    },

    async act(gesture): Promise<Delivery> {
      if (gesture.kind === 'open' || (await showsApp())) {
        const delivery = await phone.act(gesture);
        isLaunched ||= delivery.outcome === 'delivered';
        return delivery;
      }
      if (phone.logs.crashes?.length) return refused('the app has crashed');
      throw new Error(leftTheApp);
    },
  };
}
