// The owner's terms are kept here, on the owner's computer, whatever the cluster asks for.
import { create } from '@bufbuild/protobuf';
import { type MobileTarget, type PhoneOffer_Phone, PhonePlatform, type Target, TargetSchema } from '@qa-agent/proto';
import type { Loan } from './loan-file.ts';

function whyRefused(asked: MobileTarget, platform: PhonePlatform, { apps, installOrigins }: Loan): string | undefined {
  const { appId, appFile, activity, capabilities, gateway, locale } = asked;
  if (!apps.includes(appId)) return `the app ${appId}`;
  if (appFile && !(URL.canParse(appFile) && installOrigins.includes(new URL(appFile).origin)))
    return 'an install from that address';
  if (capabilities || gateway) return 'capabilities or a gateway';
  if (locale && platform !== PhonePlatform.IOS) return "a change of the phone's language";
  // These reach the phone's shell, or the app's command line.
  const names = Object.keys(asked.arguments);
  if (!/^[\w.]*$/.test(activity) || names.some((name) => !/^[A-Za-z_][\w.-]*$/.test(name)))
    return 'such an activity or argument';
  return undefined;
}

/** Built up field by field, so that nothing gets through by being new. */
export function permittedTarget(asked: MobileTarget, { udid, platform }: PhoneOffer_Phone, loan: Loan): Target {
  const why = whyRefused(asked, platform, loan);
  if (why) throw new Error(`the phone's owner does not allow ${why}`);
  const { appId, appFile, activity, reset, locale, linkBase } = asked;
  const capabilities = JSON.stringify({
    'appium:shouldTerminateApp': true,
    // On Android, that is a setting of the whole phone.
    'appium:disableWindowAnimation': null,
  });
  const app = { appId, appFile, activity, reset, locale, linkBase, arguments: asked.arguments };
  return create(TargetSchema, {
    mobile: { ...app, platform, capabilities, appiumUrl: loan.appium, devices: [udid], appOnly: true },
  });
}
