// A folder in which the built package and Playwright are installed, and a run of its specs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import type { JSONReport, JSONReportSuite, JSONReportTestResult } from '@playwright/test/reporter';
import type { JsonTest } from '@qa-agent/report';
import { findBrowser } from '../harness/programs.ts';
import { repository } from '../harness/repository.ts';

export interface SpecResult extends Omit<JSONReportTestResult, 'errors'> {
  title: string;
  expectedStatus: string;
  errors: string[];
  /** Unset for a spec with no step of ours. */
  qa: JsonTest | undefined;
}

/** A copy, since Playwright compiles whatever a link leads to outside node_modules. */
export function installInto(folder: string): void {
  const installed = join(folder, 'node_modules/qa-agent');
  mkdirSync(installed, { recursive: true });
  for (const name of ['dist', 'package.json'])
    cpSync(join(repository, name), join(installed, name), { recursive: true });
  symlinkSync(join(repository, 'node_modules'), join(installed, 'node_modules'));
  symlinkSync(join(repository, 'node_modules/@playwright'), join(folder, 'node_modules/@playwright'));
}

function resultsIn({ specs, suites = [] }: JSONReportSuite): SpecResult[] {
  const own = specs.flatMap(({ title, tests }) =>
    tests.flatMap(({ results, expectedStatus }) =>
      results.map((result) => {
        const body = result.attachments.find(({ name }) => name === 'qa-agent.json')?.body;
        const errors = result.errors.map(({ message }) => stripVTControlCharacters(message));
        return {
          ...result,
          title,
          expectedStatus,
          errors,
          qa: body ? JSON.parse(Buffer.from(body, 'base64').toString()) : undefined,
        };
      }),
    ),
  );
  return [...own, ...suites.flatMap(resultsIn)];
}

/** Answers with a result for each try of each spec. The configuration finds the browser in QA_AGENT_BROWSER. */
export async function runSpecs(
  folder: string,
  given: Record<string, string | undefined>,
  args: string[] = [],
): Promise<SpecResult[]> {
  const [{ PATH, HOME }, output] = [process.env, join(folder, 'results.json')];
  const own = { QA_AGENT_BROWSER: findBrowser(), PLAYWRIGHT_JSON_OUTPUT_NAME: output, PLAYWRIGHT_HTML_OPEN: 'never' };
  const command = realpathSync(join(folder, 'node_modules/@playwright/test/cli.js'));
  const child = spawn(process.execPath, [command, 'test', '--reporter=json', ...args], {
    cwd: folder,
    env: { PATH, HOME, ...own, ...given },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [said] = await Promise.all([text(child.stderr), once(child, 'close')]);
  const report: JSONReport = JSON.parse(readFileSync(output, 'utf8'));
  if (report.errors.length > 0) throw new Error([...report.errors.map(({ message }) => message), said].join('\n'));
  return report.suites.flatMap(resultsIn);
}
