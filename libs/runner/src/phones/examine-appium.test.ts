import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { PhonePlatform, TargetSchema } from '@qa-agent/proto';
import { expect, onTestFinished, test } from 'vitest';
import { examineAppium } from './examine-appium.ts';

async function examine(platform, env, outputs, appiumUrl = 'http://127.0.0.1:4723') {
  const targets = new Map([['a', create(TargetSchema, { mobile: { platform, appiumUrl } })]]);
  for await (const { status, notes } of examineAppium(targets, env, async (program) => outputs[program]))
    return [status, ...notes].join('\n');
}

test('Android needs a whole SDK and Java, unless Appium is elsewhere', async () => {
  const HOME = mkdtempSync(join(tmpdir(), 'qa-sdk-'));
  onTestFinished(() => rmSync(HOME, { recursive: true }));
  const [sdk, { ANDROID }] = [join(HOME, 'Android/Sdk'), PhonePlatform];
  mkdirSync(join(sdk, 'platform-tools'), { recursive: true });
  expect(await examine(ANDROID, { HOME }, {})).toContain(
    `unavailable\nANDROID_HOME is not set; set it to ${sdk}\nJava`,
  );
  expect(await examine(ANDROID, { ANDROID_HOME: '~/sdk' }, {})).toContain('is no folder');
  expect(await examine(ANDROID, { ANDROID_HOME: sdk }, {})).toMatch(/no platform-tools\/adb.*no build-tools/s);
  writeFileSync(join(sdk, 'platform-tools/adb'), '');
  mkdirSync(join(sdk, 'build-tools/35.0.0'), { recursive: true });
  expect(await examine(ANDROID, { ANDROID_SDK_ROOT: sdk }, { java: '' })).toBe('ok');
  expect(await examine(ANDROID, {}, {}, 'https://farm.test')).toBeUndefined();
});

test('iOS needs all of Xcode, and ffmpeg only for videos', async () => {
  const selecting = (path) => examine(PhonePlatform.IOS, {}, { 'xcode-select': path });
  expect(await selecting('/Library/Developer/CommandLineTools')).toMatch(/^unavailable.*--switch/s);
  expect(await selecting('/Applications/Xcode.app/Contents/Developer')).toMatch(/^ok.*ffmpeg/s);
});
