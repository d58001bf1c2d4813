// What a test asks for besides a device's labels, and what a lent phone's owner allows.
import { PhonePlatform, type Target } from '@qa-agent/proto';

export interface Needs {
  persona?: string;
  locks?: string[];
  /** The target's name and URL: where its account must exist, and where that is reset. */
  target?: string;
  url?: string;
  app?: string;
  /** Where the app is installed from. */
  install?: string;
  /** It sets up more than the app: the phone's language, a proxy, or Appium capabilities of its own. */
  reachesFurther?: boolean;
}

export interface Terms {
  /** None means every project. */
  projects: string[];
  apps: string[];
  installOrigins: string[];
}

export function needsOf({ account, locks, name, url, mobile }: Target): Needs {
  const needs = { locks, ...(account && { persona: account, target: name, url }) };
  if (!mobile) return needs;
  const { appId, appFile, capabilities, gateway, locale, platform } = mobile;
  const reachesFurther = Boolean(capabilities || gateway || (locale && platform !== PhonePlatform.IOS));
  const install = URL.canParse(appFile) ? new URL(appFile).origin : appFile;
  return { ...needs, app: appId, install, reachesFurther };
}

/** A device with no terms is the cluster's own. */
export function allows(terms: Terms | null | undefined, project: string, needs: Needs = {}): boolean {
  if (!terms) return true;
  const { app = '', install, reachesFurther } = needs;
  return (
    (terms.projects.length === 0 || terms.projects.includes(project)) &&
    terms.apps.includes(app) &&
    (!install || terms.installOrigins.includes(install)) &&
    !reachesFurther
  );
}
