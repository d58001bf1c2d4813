import { create } from '@bufbuild/protobuf';
import { type Survey, SurveySchema } from '@qa-agent/proto';
import type { PageDriver } from './page-driver.ts';

let installer: Promise<string> | undefined;

/** An expression that puts axe-core in a page, where the app sees it neither as `axe` nor through its module loader. */
export function axeInstaller(): Promise<string> {
  installer ??= import('../../gen/axe-script.ts').then(
    ({ source }) => `((define, module) => { try {
      const own = Object.getOwnPropertyDescriptor(window, 'axe');
      ${source};
      Object.defineProperty(window, '__qaAgentAxe', { value: window.axe });
      if (own) Object.defineProperty(window, 'axe', own); else delete window.axe;
      return true;
    } catch { return false; } })()`,
  );
  return installer;
}

/** Undefined if the page went away meanwhile. */
export async function surveyPage(driver: PageDriver, isThorough: boolean): Promise<Survey | undefined> {
  if (driver.dialog() || driver.crashedAt?.() !== undefined) return undefined;
  if (isThorough && (await driver.call([], 'hasAxe')) === false) await driver.call([], 'installAxe');
  const found = await driver.call([], 'survey', isThorough);
  return found && create(SurveySchema, { ...found, version: 1 });
}
