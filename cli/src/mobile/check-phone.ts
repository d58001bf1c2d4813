import { createPhones } from '@qa-agent/devices/phone';
import { AppReset, PhonePlatform } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { loadSettings } from '@qa-agent/test-language';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { checkGestures, type GestureResult } from './check-gestures.ts';
import { serveGesturePage } from './gesture-page.ts';

export interface CheckPhoneOptions {
  folder: string;
  target: string;
  host?: string;
  port: string;
  browser?: string;
}

export async function checkPhone({ folder, target: name, host, port, browser }: CheckPhoneOptions): Promise<number> {
  const target = (await loadSettings({ folder, env: process.env })).targets.get(name);
  if (!target?.mobile) throw new BadInput(`qa-agent.yaml has no target "${name}" with a "phone"`);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new BadInput('--port must be a number below 65536');
  if (![host, browser].every((word) => word === undefined || /^[\w.-]+$/.test(word)))
    throw new BadInput('--host and --browser take letters, digits, ".", "_" and "-"');
  const isIos = target.mobile.platform === PhonePlatform.IOS;
  const appId = browser ?? (isIos ? 'com.apple.mobilesafari' : 'com.android.chrome');
  // It is the owner's browser, so its data is left alone.
  const inBrowser = { appId, appFile: '', activity: '', arguments: {}, gateway: undefined, reset: AppReset.KEEP_DATA };

  const [page, phones, interruption] = [
    await serveGesturePage(Number(port)),
    createPhones({ credentials: process.env.QA_AGENT_APPIUM_AUTH }),
    watchForInterruption(),
  ];
  let works = true;
  const print = ({ gesture, problem }: GestureResult): void => {
    works &&= problem === undefined;
    process.stdout.write(`${gesture.padEnd(12)} ${problem === undefined ? 'ok' : `FAILED: ${problem}`}\n`);
  };
  try {
    const device = await phones.open({ ...target, mobile: { ...target.mobile, ...inBrowser } }, { recordVideo: true });
    const url = `http://${host ?? (isIos ? '127.0.0.1' : '10.0.2.2')}:${page.port}/`;
    for await (const result of checkGestures(device, url, page.heard)) {
      if (interruption.aborted) return exitCodes.inconclusive;
      print(result);
    }
    print({
      gesture: 'logs',
      problem: device.logs.console?.length ? undefined : 'none came, so crashes may be missed',
    });
    print({
      gesture: 'video',
      problem: (await device.video?.()) ? undefined : 'none came; iOS needs ffmpeg on the Appium host',
    });
  } finally {
    page.close();
    await phones.close();
  }
  return works ? exitCodes.ok : exitCodes.failed;
}
