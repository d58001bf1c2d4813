import { type MobileTarget, PhonePlatform } from '@qa-agent/proto';

export type Capabilities = Record<string, unknown>;

/** One phone of an Appium host. */
export interface Seat {
  udid: string | undefined;
  /** Different for each phone of a host, so that their drivers' ports differ. */
  position: number;
}

// Long enough for a few missed heartbeats, and short enough to free the phone of a broker that died.
const idleSeconds = 300;

function androidCapabilities({ appId, activity, locale }: MobileTarget, { udid, position }: Seat): Capabilities {
  const tag = locale ? new Intl.Locale(locale) : undefined;
  return {
    automationName: 'UiAutomator2',
    appPackage: appId,
    appActivity: activity || undefined,
    // Android takes a language only with a region.
    ...(tag && { language: tag.language, locale: tag.maximize().region, localeScript: tag.script }),
    ...(udid && { systemPort: 8200 + position, mjpegServerPort: 9200 + position }),
    disableWindowAnimation: true,
    // A popup that leaves the focus where it is, such as a field's suggestions, is not the active window.
    'settings[enableMultiWindows]': true,
    'settings[waitForIdleTimeout]': 100,
  };
}

function iosCapabilities({ appId, locale }: MobileTarget, { udid, position }: Seat): Capabilities {
  const tag = locale ? new Intl.Locale(locale) : undefined;
  return {
    automationName: 'XCUITest',
    bundleId: appId,
    ...(tag && {
      language: [tag.language, tag.script].filter(Boolean).join('-'),
      locale: `${tag.language}_${tag.maximize().region}`,
    }),
    ...(udid && {
      wdaLocalPort: 8100 + position,
      mjpegServerPort: 9100 + position,
      derivedDataPath: `/tmp/qa-agent-wda-${udid.replace(/\W/g, '')}`,
    }),
    maxTypingFrequency: 30,
    // The default may be a JPEG, in which an icon does not look the same twice.
    'settings[screenshotQuality]': 0,
    // In seconds here, and in milliseconds on Android.
    'settings[waitForIdleTimeout]': 1,
    'settings[snapshotMaxDepth]': 62,
    'settings[respectSystemAlerts]': true,
  };
}

/** The session installs an app that is missing, and no more. Updating, resetting and launching it are commands. */
export function capabilitiesFor(mobile: MobileTarget, seat: Seat): Capabilities {
  const isIos = mobile.platform === PhonePlatform.IOS;
  const ours = {
    ...(isIos ? iosCapabilities : androidCapabilities)(mobile, seat),
    udid: seat.udid,
    app: mobile.appFile || undefined,
    noReset: true,
    autoLaunch: false,
    newCommandTimeout: idleSeconds,
  };
  const prefixed = Object.entries(ours).map(([name, value]) => [`appium:${name}`, value]);
  const all = {
    platformName: isIos ? 'iOS' : 'Android',
    ...Object.fromEntries(prefixed),
    ...JSON.parse(mobile.capabilities || '{}'),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined && value !== null));
}
