// What a test asks for besides a device's labels, and what a lent phone's owner allows.
import type { Needs, Terms } from '@qa-agent/platform/database';
import { PhonePlatform, type Target } from '@qa-agent/proto';

export function needsOf(target: Target): Needs {
  const { account, locks, name, url, mobile, proxy, proxyBypass, acceptInsecureCerts } = target;
  const route = { proxy, proxyBypass, acceptInsecureCerts };
  const needs = { locks, ...(account && { persona: account, target: name, url, route }) };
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
