import { create } from '@bufbuild/protobuf';
import { AppReset, MobileTargetSchema, PhonePlatform, type Target } from '@qa-agent/proto';
import type { z } from 'zod';
import { jsonObject, list, named, oneOf, positiveInteger, section, text, words } from './fields.ts';

const webUrl = words
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), 'must be an http or https URL')
  // A target is stored with every run.
  .refine(
    (url) => !/^\w+:\/\/[^/]*@/.test(url),
    "must hold no credentials; put a farm's in QA_AGENT_APPIUM_AUTH, as user:key",
  );
const argumentName = text.regex(/^[A-Za-z_][\w.-]*$/, 'needs a name of letters, digits, ".", "_" and "-"');
const resets = { clear: AppReset.APP_RESET_UNSPECIFIED, keep: AppReset.KEEP_DATA, reinstall: AppReset.REINSTALL };

const phone = section({
  platform: oneOf(['android', 'ios']),
  app: words.regex(/^\w[\w.-]*$/, 'must be a package name or bundle id, such as com.example.jobs'),
  install: words.optional().describe('An .apk, .app or .ipa: a path on the Appium host, or a URL.'),
  activity: words.regex(/^[\w.]+$/, 'must be a class name, such as .MainActivity').optional(),
  appium: webUrl.optional().describe('The Appium server or device farm. Default: http://127.0.0.1:4723.'),
  devices: list(words).optional().describe('Serials or UDIDs. Each runs one test at a time.'),
  sessions: positiveInteger.optional().describe('How many tests a device farm takes at once.'),
  reset: oneOf(['clear', 'keep', 'reinstall']).optional().describe("What happens to the app's data before a test."),
  arguments: named(argumentName, text).optional().describe('Intent extras on Android, launch arguments on iOS.'),
  links: words
    .regex(/^[a-z][a-z\d+.-]*:\/\//i, 'must be the start of a deep link, such as jobs://app')
    .optional()
    .describe('What a path in `open` is appended to.'),
  gateway: section({
    upstream: webUrl,
    argument: argumentName.optional(),
    port: positiveInteger.refine((port) => port < 65536, 'must be below 65536').optional(),
    host: words.regex(/^[\w.-]+$/, 'must be a host name').optional(),
  })
    .refine(({ argument, port }) => argument || port, 'needs an "argument" or a "port", or the app cannot find it')
    .optional()
    .describe("A proxy in front of the app's server, for mocks."),
  capabilities: jsonObject.optional().describe('Further Appium capabilities, as JSON text.'),
})
  .refine(({ reset, install }) => reset !== 'reinstall' || install, 'needs "install" for "reset: reinstall"')
  .refine(
    (given) => given.platform === 'ios' || given.activity || !(given.arguments || given.gateway?.argument),
    'needs an "activity" to pass arguments to on Android',
  );

/** The keys of a target that is a phone. */
export const mobileFields = { phone: phone.optional().describe('Runs the tests in an Android or iOS app.') };

export function mobileTargetOf(fields: { phone?: z.output<typeof phone>; locale?: string }): Pick<Target, 'mobile'> {
  if (!fields.phone) return {};
  const { platform, app, install, appium = 'http://127.0.0.1:4723', reset = 'clear', links, ...same } = fields.phone;
  return {
    mobile: create(MobileTargetSchema, {
      ...same,
      platform: platform === 'ios' ? PhonePlatform.IOS : PhonePlatform.ANDROID,
      appId: app,
      appFile: install,
      appiumUrl: appium,
      reset: resets[reset],
      linkBase: links,
      locale: fields.locale,
    }),
  };
}
