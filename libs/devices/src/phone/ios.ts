import type { MobileTarget } from '@qa-agent/proto';
import { readIosLogs } from './app-log.ts';
import type { Platform } from './platform.ts';
import { mobile, type Session } from './session.ts';

// `mobile: keys` works only on an iPad, so keys are typed into the field that has the focus.
const characters = new Map(Object.entries({ enter: '\n', backspace: '\b', tab: '\t', space: ' ' }));

export function ios(session: Session, { appId: bundleId, appFile, locale, appOnly }: MobileTarget): Platform {
  let pid: number | undefined;
  // The locale capabilities reach only a launch that the session itself makes.
  const inLocale = locale ? { AppleLanguages: `(${locale})`, AppleLocale: locale.replaceAll('-', '_') } : {};

  async function reinstall(): Promise<void> {
    await session.send(mobile('removeApp', { bundleId }));
    await session.send(mobile('installApp', { app: appFile }));
  }

  return {
    async launch(launchArguments): Promise<string | undefined> {
      const pairs = Object.entries({ ...inLocale, ...launchArguments }).flatMap(([name, value]) => [`-${name}`, value]);
      const failure = await session.attempt(mobile('launchApp', { bundleId, arguments: pairs }));
      const active = await session.read(mobile<{ pid: number; bundleId: string }>('activeAppInfo'));
      if (active.bundleId === bundleId) pid = active.pid;
      return failure;
    },
    openLink: (url) => session.attempt(mobile('deepLink', { url, bundleId })),
    async terminate(): Promise<void> {
      await session.send(mobile('terminateApp', { bundleId }));
    },
    async clearData(): Promise<void> {
      const failure = await session.attempt(mobile('clearApp', { bundleId }));
      // A simulator has one keychain for all of its apps.
      if (failure === undefined && !appOnly) await session.attempt(mobile('clearKeychains'));
      if (failure === undefined) return;
      if (appFile) await reinstall();
      else throw new Error(`the app's data could not be cleared; set "install" or "reset: keep". ${failure}`);
    },
    install: () => session.attempt(mobile('installApp', { app: appFile })),
    reinstall,
    isRunning: async () => (await session.read(mobile<number>('queryAppState', { bundleId }))) > 1,
    async press(key): Promise<boolean> {
      const character = characters.get(key);
      const field = character && (await session.activeElement());
      if (key === 'home') await session.send(mobile('pressButton', { name: 'home' }));
      else if (character && field) await session.send((client) => client.elementSendKeys(field, character));
      return key === 'home' || Boolean(field);
    },
    readLogs: async () => readIosLogs(bundleId, pid, await session.logs('syslog'), await session.logs('crashlog')),
    // The default codec does not play in a browser.
    recording: {
      timeLimit: 1800,
      videoType: 'libx264',
      pixelFormat: 'yuv420p',
      videoScale: '-2:960',
      forceRestart: true,
    },
  };
}
