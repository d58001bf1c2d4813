import type { MobileTarget } from '@qa-agent/proto';
import { Logcat } from './app-log.ts';
import type { Platform } from './platform.ts';
import { mobile, type Session } from './session.ts';

const keycodes = new Map(
  Object.entries({
    home: 3,
    back: 4,
    arrowup: 19,
    arrowdown: 20,
    arrowleft: 21,
    arrowright: 22,
    tab: 61,
    space: 62,
    enter: 66,
    backspace: 67,
    escape: 111,
    delete: 112,
  }),
);

// The driver hands extras and links to the phone's shell, and escapes only the "&" of a link.
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const inert = (url: string): string =>
  url.replace(/[\s!"$'()*;<>[\\\]^`{|}~]/g, (mark) =>
    mark > '~' ? encodeURIComponent(mark) : `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );

export function android(session: Session, { appId, appFile, activity }: MobileTarget): Platform {
  const logcat = new Logcat(appId);
  return {
    launch(launchArguments): Promise<string | undefined> {
      if (!activity) return session.attempt(mobile('activateApp', { appId }));
      const extras = Object.entries(launchArguments).map(([name, value]) => ['s', quoted(name), quoted(value)]);
      return session.attempt(mobile('startActivity', { component: `${appId}/${activity}`, extras, wait: true }));
    },
    openLink: (url) => session.attempt(mobile('deepLink', { url: inert(url), package: appId })),
    async terminate(): Promise<void> {
      await session.send(mobile('terminateApp', { appId, timeout: 10_000 }));
    },
    async clearData(): Promise<void> {
      await session.send(mobile('clearApp', { appId }));
    },
    install: () => session.attempt(mobile('installApp', { appPath: appFile, replace: true })),
    async reinstall(): Promise<void> {
      await session.send(mobile('removeApp', { appId }));
      await session.send(mobile('installApp', { appPath: appFile }));
    },
    isRunning: async () => (await session.read(mobile<number>('queryAppState', { appId }))) > 1,
    async press(key): Promise<boolean> {
      const keycode = keycodes.get(key);
      if (keycode) await session.send(mobile('pressKey', { keycode }));
      return keycode !== undefined;
    },
    readLogs: async () => logcat.read(await session.logs('logcat')),
    recording: { timeLimit: 1800, bitRate: 1_000_000, forceRestart: true },
  };
}
