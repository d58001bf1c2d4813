import { createPhones } from '@qa-agent/devices/phone';
import { AppReset, PhonePlatform } from '@qa-agent/proto';
import { loadSettings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { checkGestures, type GestureResult } from './check-gestures.ts';
import { serveGesturePage } from './gesture-page.ts';

export interface CheckPhoneOptions {
  folder: string;
  target: string;
  host?: string;
  port: string;
  browser?: string;
}

export async function* tryPhone(options: CheckPhoneOptions): AsyncGenerator<GestureResult> {
  const { folder, target: name, host, port, browser } = options;
  const target = (await loadSettings({ folder, env: process.env })).targets.get(name);
  if (!target?.mobile) throw new BadInput(`qa-agent.yaml has no target "${name}" with a "phone"`);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new BadInput('--port must be a number below 65536');
  if (![host, browser].every((word) => word === undefined || /^[\w.-]+$/.test(word)))
    throw new BadInput('--host and --browser take letters, digits, ".", "_" and "-"');
  const isIos = target.mobile.platform === PhonePlatform.IOS;
  const appId = browser ?? (isIos ? 'com.apple.mobilesafari' : 'com.android.chrome');
  // It is the owner's browser, so its data is left alone.
  const inBrowser = { appId, appFile: '', activity: '', arguments: {}, gateway: undefined, reset: AppReset.KEEP_DATA };

  const page = await serveGesturePage(Number(port));
  const phones = createPhones({ credentials: process.env.QA_AGENT_APPIUM_AUTH });
  try {
    const device = await phones.open({ ...target, mobile: { ...target.mobile, ...inBrowser } }, { recordVideo: true });
    const url = `http://${host ?? (isIos ? '127.0.0.1' : '10.0.2.2')}:${page.port}/`;
    yield* checkGestures(device, url, page.heard);
    yield { gesture: 'logs', problem: device.logs.console?.length ? undefined : 'none came, so crashes may be missed' };
    const video = await device.video?.();
    yield { gesture: 'video', problem: video ? undefined : 'none came; iOS needs ffmpeg on the Appium host' };
  } finally {
    page.close();
    await phones.close();
  }
}
