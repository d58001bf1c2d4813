// The fixture's work for one spec: runs its steps, shows them in Playwright's report, and fails it unless they pass.
import { randomBytes } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import type { Page, test as playwright, TestInfo } from '@playwright/test';
import type { Device } from '@qa-agent/devices';
import { openBorrowedDevice } from '@qa-agent/devices/borrowed';
import type { Test } from '@qa-agent/proto';
import { type JsonStep, printable, toJsonReport, toJsonStep, writeHtmlReport } from '@qa-agent/report';
import { BadInput } from '@qa-agent/runner/bad-input';
import { GuestRun } from '@qa-agent/runner/guest';
import { loadSettings, projectPath, type Settings } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';
import { checked } from '../checked.ts';
import { environmentIn } from '../environment.ts';
import type { QaOptions } from '../options.ts';
import type { GoalOptions, Qa } from '../qa.ts';
import { type CallSite, callSiteOf, errorAt } from './call-site.ts';
import { hideInErrorContext } from './error-context.ts';
import { changeIn, evidenceOf, problemWith } from './evidence.ts';
import { optionsFormat, stepFormats } from './formats.ts';
import { SpecPages } from './spec-pages.ts';
import { targetFor, testFor } from './spec-test.ts';

export interface Spec {
  page: Page;
  baseURL: string | undefined;
  locale: string | undefined;
  options: QaOptions;
  testInfo: TestInfo;
  step: typeof playwright.step;
}

interface Setting {
  folder: string;
  env: NodeJS.ProcessEnv;
  settings: Settings;
  test: Test;
  pages: SpecPages;
  device: Device;
}

interface Call {
  verb: 'do' | 'expect';
  sentence: string;
  options: GoalOptions;
  title: string;
  site: CallSite | undefined;
}

const isOn = (value = ''): boolean => /^(1|true)$/i.test(value.trim());
const asTexts = (vars: QaOptions['vars'] = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, String(value)]));

export class SpecRun {
  readonly qa: Qa;
  readonly #spec: Spec;
  readonly #setting: Setting;
  readonly #runFolder: string;
  readonly #guest: GuestRun;
  readonly #interruption = new AbortController();
  readonly #isFrozen: boolean;
  /** Those that became steps, in order. */
  readonly #calls: Call[] = [];
  #underway: Promise<unknown> | undefined;
  /** Why the spec may not pass, once a step has thrown. */
  #thrown: Error | undefined;
  /** The verdict of the first step that stopped the spec. */
  #stoppedAs: JsonStep['verdict'] | undefined;
  /** The spec's timeout, while it is lifted. */
  #usualTimeoutMs: number | undefined;

  static async open(spec: Spec): Promise<SpecRun> {
    const { page, options, testInfo, baseURL, locale } = spec;
    checked('qaOptions', optionsFormat, options);
    const browser = page.context().browser()?.browserType().name() ?? 'chromium';
    if (browser !== 'chromium')
      throw new BadInput(`qa needs Chromium, and this is ${browser}. Use test.skip(browserName !== 'chromium')`);
    const { configFile } = testInfo.config;
    const folder = resolve(configFile ? dirname(configFile) : '.', options.folder ?? '.');
    const env = environmentIn(folder);
    const settings = await loadSettings({ folder, env });
    const target = targetFor(settings, options.target, baseURL, locale);
    const pages = await SpecPages.open(page);
    const device = await openBorrowedDevice(pages.tabs, target);
    const test = testFor(testInfo, folder, settings, target);
    return new SpecRun(spec, { folder, env, settings, test, pages, device });
  }

  private constructor(spec: Spec, setting: Setting) {
    const { accept = isOn(setting.env.QA_AGENT_ACCEPT), frozen = isOn(setting.env.QA_AGENT_FROZEN) } = spec.options;
    if (accept && frozen) throw new BadInput('qaOptions: "accept" cannot be used with "frozen"');
    const unique = `u${randomBytes(4).toString('hex')}`;
    this.#spec = spec;
    this.#setting = setting;
    this.#isFrozen = frozen;
    this.#runFolder = spec.testInfo.outputPath('qa-agent');
    this.#guest = new GuestRun({
      ...setting,
      runFolder: this.#runFolder,
      unique,
      accept,
      interruption: this.#interruption.signal,
      beforeModelCall: () => this.#liftTimeout(),
    });
    const stepOf = (verb: Call['verb']): Qa['do'] => {
      const called: Qa['do'] = (sentence, options = {}) =>
        this.#call({ verb, sentence, options, title: `qa.${verb}: ${sentence}`, site: callSiteOf(called) });
      return called;
    };
    this.qa = { do: stepOf('do'), expect: stepOf('expect'), unique };
  }

  /** A timeout that suits a replay is too short for a model, whose time the step's budget limits. */
  #liftTimeout(): void {
    const { testInfo } = this.#spec;
    if (!this.#underway || this.#usualTimeoutMs !== undefined || testInfo.timeout === 0) return;
    this.#usualTimeoutMs = testInfo.timeout;
    testInfo.setTimeout(testInfo.timeout + 2 * this.#setting.settings.budget.timeMs);
  }

  async #call(call: Call): Promise<void> {
    const { title, site } = call;
    if (this.#underway) throw errorAt(site, `${title} began before the last step had ended. Put "await" before each`);
    const startedAtMs = Date.now();
    const location = site && { file: site.file, line: site.line, column: site.column };
    const work = (): Promise<void> =>
      this.#run(call).catch((error: Error) => {
        const thrown = errorAt(site, error.message);
        this.#thrown ??= thrown;
        throw thrown;
      });
    try {
      this.#underway = this.#spec.step(title, work, { location });
      await this.#underway;
    } finally {
      if (this.#usualTimeoutMs) this.#spec.testInfo.setTimeout(this.#usualTimeoutMs + Date.now() - startedAtMs);
      this.#underway = this.#usualTimeoutMs = undefined;
    }
  }

  async #run(call: Call): Promise<void> {
    const { verb, sentence, title, site } = call;
    const { folder, pages, test } = this.#setting;
    if (typeof sentence !== 'string') throw new BadInput(`qa.${verb}() takes a sentence`);
    const { page = this.#spec.page, ...options } = checked(`qa.${verb}()`, stepFormats[verb], call.options);
    const { via, expectError, timeout } = options;
    if (page.isClosed()) throw new BadInput(`${title}: its page has been closed`);
    if (test.target && page.url().startsWith('http')) test.target.url ||= literal(new URL(page.url()).origin);
    // The spec may have set a variable since it began.
    Object.assign(this.#setting.env, process.env);
    const common = this.#calls.length === 0 ? this.#spec.options : {};
    const { file, line, column } = site ?? this.#spec.testInfo;
    const step = {
      data: { [verb]: sentence, via, 'expect-error': expectError, timeout: timeout && `${Math.ceil(timeout)}ms` },
      place: { file: projectPath(folder, file), line, column },
      vars: asTexts({ ...common.vars, ...options.vars }),
      secrets: { ...common.secrets, ...options.secrets },
    };

    let leftDialog = false;
    const { result, stops, screen } = await pages
      .lend(page)
      .then((wasUsed) => this.#guest.take({ ...step, wasUsed }))
      .catch((error: Error) => {
        throw 'problems' in error ? error : new Error(problemWith(title, { reason: error.message }));
      })
      .finally(async () => {
        leftDialog = await pages.takeBack();
      });
    this.#calls.push(call);
    if (leftDialog) result.warnings.push('it left a dialog open, which was dismissed; answer that in the same step');
    const shown = toJsonStep(result, this.#runFolder);
    await this.#show(shown, screen?.screenshotKey);
    if (stops) this.#stoppedAs ??= shown.verdict;
    if (stops) throw new Error(problemWith(title, shown));
  }

  async #show(step: JsonStep, screenshotKey: string | undefined): Promise<void> {
    const { testInfo } = this.#spec;
    for (const { description } of step.actions)
      await this.#spec.step(printable(description), () => undefined, { box: true });
    await testInfo.attach('evidence', { body: evidenceOf(step), contentType: 'text/plain' });
    if (screenshotKey)
      await testInfo.attach('screen', {
        body: await this.#guest.artifacts.get(screenshotKey),
        contentType: 'image/jpeg',
      });
  }

  /** Throws if the steps have not earned a pass, and the spec has not been told so. */
  async end(): Promise<void> {
    const { testInfo } = this.#spec;
    const problem = await this.#problem();
    if (this.#guest.hasSecrets && (problem || testInfo.errors.length > 0))
      hideInErrorContext(testInfo, (text) => this.#guest.redact(text));
    if (problem) throw problem;
  }

  async #problem(): Promise<Error | undefined> {
    const { testInfo } = this.#spec;
    const wasCutShort = this.#underway !== undefined;
    if (wasCutShort) this.#interruption.abort();
    await this.#underway?.catch(() => undefined);
    const hasPassed = testInfo.status === 'passed';
    const run = await this.#guest.end(hasPassed ? undefined : 'the spec did not pass').finally(async () => {
      await this.#setting.device.close();
      await this.#setting.pages.close();
    });

    const folder = this.#runFolder;
    const [test] = run ? toJsonReport(run, { reportPath: folder, runFolder: folder }).tests : [];
    if (run && test) {
      await testInfo.attach('qa-agent.json', { body: JSON.stringify(test), contentType: 'application/json' });
      for (const step of test.steps.filter(({ healed }) => healed))
        testInfo.annotations.push({ type: 'healed', description: [step.text, ...changeIn(step)].join('\n') });
      for (const { text } of test.steps.flatMap(({ grounds }) => grounds.filter(({ kind }) => kind === 'accepted')))
        testInfo.annotations.push({ type: 'accepted', description: text });
      if (test.verdict !== 'passed' || test.modelCalls > 0) {
        const description = await writeHtmlReport(run, { folder, artifacts: this.#guest.artifacts });
        testInfo.annotations.push({ type: 'QA Agent report', description });
      }
    }
    // `test.fail` expects a fault of the app's, which a step that could not tell has not shown.
    const isUnsure = this.#thrown ? this.#stoppedAs !== 'failed' : hasPassed && test?.verdict === 'inconclusive';
    if (isUnsure && testInfo.expectedStatus === 'failed') testInfo.expectedStatus = 'passed';
    if (wasCutShort && hasPassed) return new Error('the spec ended during a step of qa. Put "await" before each');
    // A spec that catches a step's error does not pass by that.
    if (this.#thrown && hasPassed) return this.#thrown;
    if (this.#thrown || !test || test.verdict === 'passed' || testInfo.status === 'skipped') return undefined;
    const at = test.steps.findIndex(({ verdict }) => verdict === test.verdict);
    const [call, step] = [this.#calls[at], test.steps[at]];
    if (call && step) return errorAt(call.site, problemWith(call.title, step));
    return hasPassed ? new Error(problemWith('qa', test)) : undefined;
  }

  /** Called once the spec's status is final. */
  async remember(): Promise<void> {
    if (this.#isFrozen || this.#spec.testInfo.status !== 'passed') return;
    for (const warning of await this.#guest.remember())
      process.stderr.write(`! ${printable(this.#setting.test.name)}: ${printable(warning)}\n`);
  }
}
