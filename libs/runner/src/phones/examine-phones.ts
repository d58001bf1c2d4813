// For `doctor`: finds this machine's phones, and says what each target that names one still lacks.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { shownAddress } from '@qa-agent/devices/phone';
import { type MobileTarget, PhonePlatform, type Target } from '@qa-agent/proto';

export interface PhoneFinding {
  subject: string;
  status: 'ok' | 'not set' | 'unavailable';
  detail: string;
  notes?: string[];
}

/** A program's output, or undefined if it is missing or fails. */
export type RunTool = (program: string, args: string[]) => Promise<string | undefined>;

interface Attached {
  udid: string;
  /** Why it cannot be used. */
  problem?: string;
}

export const runTool: RunTool = (program, args) =>
  promisify(execFile)(program, args, { timeout: 30_000 }).then(
    ({ stdout }) => stdout,
    () => undefined,
  );

async function androidPhones(run: RunTool): Promise<Attached[] | undefined> {
  // Appium takes the SDK's own, which need not be on PATH.
  const sdk = process.env.ANDROID_HOME || process.env.ANDROID_SDK_ROOT;
  const own = sdk ? await run(join(sdk, 'platform-tools/adb'), ['devices']) : undefined;
  const listing = own ?? (await run('adb', ['devices']));
  if (listing === undefined) return undefined;
  return [...listing.matchAll(/^(\S+)\t(.+?)\r?$/gm)].map(([, udid = '', state]) => ({
    udid,
    problem:
      state === 'device'
        ? undefined
        : state === 'unauthorized'
          ? 'is unauthorized; accept the USB debugging prompt on it'
          : `is ${state}`,
  }));
}

async function iosPhones(run: RunTool): Promise<Attached[] | undefined> {
  const listing = await run('xcrun', ['xctrace', 'list', 'devices']);
  return listing?.split(/^== /m).flatMap((section) =>
    [...section.matchAll(/\([\d.]+\) \(([\dA-F-]{24,})\)$/gim)].map(([, udid = '']) => ({
      udid,
      problem: section.startsWith('Devices Offline') ? 'is offline' : undefined,
    })),
  );
}

export function isLocalAppium(appiumUrl: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(appiumUrl).hostname);
}

async function appiumAnswers(appiumUrl: string): Promise<boolean> {
  const address = shownAddress(appiumUrl) + new URL(appiumUrl).pathname.replace(/\/?$/, '/status');
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000), redirect: 'manual' }).catch(
    () => undefined,
  );
  // A farm wants credentials first, which shows that it is there.
  return response !== undefined && (response.ok || response.status === 401);
}

async function lackedLocally(
  { platform, devices }: MobileTarget,
  run: RunTool,
): Promise<{ ready: string[]; problems: string[] }> {
  const isIos = platform === PhonePlatform.IOS;
  const driver = isIos ? 'xcuitest' : 'uiautomator2';
  const [attached, drivers] = await Promise.all([
    (isIos ? iosPhones : androidPhones)(run),
    run('appium', ['driver', 'list', '--installed', '--json']),
  ]);
  const problems =
    drivers?.includes(`"${driver}"`) === false ? [`Appium lacks its driver; run: appium driver install ${driver}`] : [];
  if (!attached)
    return {
      ready: [],
      problems: [
        ...problems,
        isIos
          ? 'Xcode was not found; iOS needs a Mac that has it'
          : "adb was not found; install Android's platform-tools, and set ANDROID_HOME",
      ],
    };
  const wanted =
    devices.length > 0
      ? devices.map((udid) => attached.find((phone) => phone.udid === udid) ?? { udid, problem: 'is not attached' })
      : attached;
  if (wanted.length === 0) problems.push('no phone is attached; plug one in, or start an emulator or simulator');
  return {
    ready: wanted.filter(({ problem }) => !problem).map(({ udid }) => udid),
    problems: [...problems, ...wanted.flatMap(({ udid, problem }) => (problem ? [`${udid} ${problem}`] : []))],
  };
}

export async function* examinePhones(
  targets: ReadonlyMap<string, Target>,
  run: RunTool = runTool,
): AsyncGenerator<PhoneFinding> {
  const named = [...targets.values()].flatMap(({ name, mobile }) => (mobile ? [{ name, mobile }] : []));
  if (named.length === 0) {
    const found = (await androidPhones(run))?.map(({ udid }) => udid) ?? [];
    const detail = `no target has a "phone"${found.length > 0 ? `; attached: ${found.join(', ')}` : ''}`;
    yield { subject: 'phones', status: 'not set', detail };
  }
  for (const { name, mobile } of named) {
    const address = shownAddress(mobile.appiumUrl);
    const isLocal = isLocalAppium(address);
    const { ready, problems } = isLocal ? await lackedLocally(mobile, run) : { ready: [], problems: [] };
    if (!(await appiumAnswers(mobile.appiumUrl)))
      problems.unshift(
        `Appium does not answer at ${address}${isLocal ? '; run: npm install -g appium && appium --address 127.0.0.1' : ''}`,
      );
    const detail = `${name}: Appium at ${address}${ready.length > 0 ? `, with ${ready.slice(0, 8).join(', ')}` : ''}`;
    yield { subject: 'phone', status: problems.length > 0 ? 'unavailable' : 'ok', detail, notes: problems };
  }
}
