import { create } from '@bufbuild/protobuf';
import { MobileTargetSchema, PhonePlatform } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { appOnly } from '../../../libs/devices/src/phone/app-only.ts';
import { readPhoneScreen } from '../../../libs/screen/src/phone/index.ts';
import { sourceOf } from './rig/draw.ts';

test.each(['android', 'ios'])('a lent %s phone shows and touches nothing but its app', async (platform) => {
  const box = { x: 20, y: 300, width: 200, height: 40 };
  let front = 'chat';
  const source = () => sourceOf(platform, front, { widgets: [{ kind: 'text', label: `Inside ${front}`, box }] });
  const [gestures, crashes] = [[], []];
  const phone = {
    logs: { crashes },
    observe: async () => readPhoneScreen(source()).screen,
    screenshot: async () => Buffer.from(front),
    act: async ({ kind }) => gestures.push(kind) && { outcome: 'delivered' },
  };
  // On iOS the app stays in the foreground under the notification centre.
  const session = { read: async (work) => work({ getPageSource: source, executeScript: () => 4 }) };
  const target = create(MobileTargetSchema, { appId: 'jobs', platform: PhonePlatform[platform.toUpperCase()] });
  const lent = appOnly(phone, session, target);
  const seen = async () => JSON.stringify(await lent.observe()) + (await lent.screenshot());

  expect(await seen()).not.toContain('chat');
  await lent.act({ kind: 'open', url: '/' });
  front = 'jobs';
  expect(await seen()).toMatch(/Inside jobs.*jobs$/);
  front = 'chat';
  expect(await lent.screenshot()).toHaveLength(0);
  await expect(lent.act({ kind: 'back' })).rejects.toThrow('no longer in front');
  crashes.push('it crashed');
  expect(await seen()).not.toContain('chat');
  expect(gestures).toEqual(['open']);
});
