// For `doctor`: what a local Appium's drivers look for as a session starts. Appium itself starts without any of it.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PhonePlatform, type Target } from '@qa-agent/proto';
import { isLocalAppium, type PhoneFinding, type RunTool, runTool } from './examine-phones.ts';

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const holdsProgram = (folder: string, name: string): boolean =>
  [name, `${name}.exe`].some((file) => existsSync(join(folder, file)));

function lackedBySdk(env: NodeJS.ProcessEnv): string[] {
  const variable = ['ANDROID_HOME', 'ANDROID_SDK_ROOT'].find((name) => env[name]);
  if (!variable) {
    const usual = [
      ...['Library/Android/sdk', 'Android/Sdk'].map((path) => env.HOME && join(env.HOME, path)),
      env.LOCALAPPDATA && join(env.LOCALAPPDATA, 'Android/Sdk'),
    ].find((path) => path && isFolder(path));
    return [`ANDROID_HOME is not set; set it to ${usual ?? "the Android SDK's folder, which holds platform-tools"}`];
  }
  const sdk = env[variable] ?? '';
  if (!isFolder(sdk)) return [`${variable} is ${sdk}, which is no folder; set it to the Android SDK's`];
  const tools = join(sdk, 'build-tools');
  return [
    ...(holdsProgram(join(sdk, 'platform-tools'), 'adb')
      ? []
      : [`${variable} has no platform-tools/adb; point it at the SDK's top folder, or run: sdkmanager platform-tools`]),
    ...(isFolder(tools) && readdirSync(tools).length > 0
      ? []
      : [`${variable} has no build-tools, with which Appium reads and signs apps; add them with sdkmanager`]),
  ];
}

async function lackedOnAndroid(env: NodeJS.ProcessEnv, run: RunTool): Promise<string[]> {
  const hasJava =
    (env.JAVA_HOME && holdsProgram(join(env.JAVA_HOME, 'bin'), 'java')) ||
    (await run('java', ['-version'])) !== undefined;
  return [...lackedBySdk(env), ...(hasJava ? [] : ['Java was not found; install a JDK, and set JAVA_HOME to it'])];
}

async function lackedOnIos(run: RunTool): Promise<string[]> {
  const developer = await run('xcode-select', ['--print-path']);
  if (developer === undefined) return ['Xcode was not found; install it on a Mac, or name an Appium that runs on one'];
  return developer.includes('CommandLineTools')
    ? ['only the command line tools are selected; run: sudo xcode-select --switch /Applications/Xcode.app']
    : [];
}

export async function* examineAppium(
  targets: ReadonlyMap<string, Target>,
  env: NodeJS.ProcessEnv,
  run: RunTool = runTool,
): AsyncGenerator<PhoneFinding> {
  const local = [...targets.values()].flatMap(({ mobile }) =>
    mobile && isLocalAppium(mobile.appiumUrl) ? mobile : [],
  );
  for (const isIos of new Set(local.map(({ platform }) => platform === PhonePlatform.IOS))) {
    const problems = await (isIos ? lackedOnIos(run) : lackedOnAndroid(env, run));
    const lacksVideo = isIos && (await run('ffmpeg', ['-version'])) === undefined;
    yield {
      subject: 'appium',
      status: problems.length > 0 ? 'unavailable' : 'ok',
      detail: `this shell's tools for ${isIos ? 'iOS' : 'Android'}`,
      notes: [
        ...problems,
        ...(problems.length > 0 ? ['then start Appium again from this shell'] : []),
        ...(lacksVideo ? ['there will be no videos; install ffmpeg for them'] : []),
      ],
    };
  }
}
