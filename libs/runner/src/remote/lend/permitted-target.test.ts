import { create } from '@bufbuild/protobuf';
import { MobileTargetSchema, PhonePlatform } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { permittedTarget } from './permitted-target.ts';

const loan = {
  apps: ['com.example.jobs'],
  installOrigins: ['https://ci.example.com'],
  appium: 'http://127.0.0.1:4723',
};
const permit = (asked) =>
  permittedTarget(
    create(MobileTargetSchema, { appId: 'com.example.jobs', ...asked }),
    { udid: 'mine', platform: PhonePlatform.ANDROID },
    loan,
  );

test("a test gets the lent phone and its owner's Appium, whatever it asks for", () => {
  const asked = { devices: ['other'], appiumUrl: 'https://farm.example.com', appFile: 'https://ci.example.com/a.apk' };
  expect(permit(asked).mobile).toMatchObject({ devices: ['mine'], appiumUrl: loan.appium, appOnly: true });
});

test.each([
  { appId: 'com.example.chat' },
  { appFile: '/home/ada/a.apk' },
  { appFile: 'https://ci.example.com.example.net/a.apk' },
  { capabilities: '{"appium:fullReset":true}' },
  { gateway: { upstream: 'https://api.example.com' } },
  { locale: 'fr-FR' },
  { activity: '.Main two' },
])('refuses %j', (asked) => {
  expect(() => permit(asked)).toThrow("the phone's owner does not allow");
});
