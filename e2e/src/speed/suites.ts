// The apps that replay is timed on, each with a project folder that holds its tests.
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startJobBoard } from '../../../examples/job-board/server.ts';
import { launch } from '../real-apps/launch.ts';
import { copyFlows } from '../real-apps/run-flow.ts';
import { djangoFlows } from './django-flows.ts';
import { startLongSuite } from './long-suite/project.ts';
import type { Suite } from './suite.ts';

export const secrets = { ADA_PASSWORD: 'demo-lovelace-1815' };

function copyExamples(): string {
  const folder = mkdtempSync(join(tmpdir(), 'qa-examples-'));
  for (const part of ['tests', 'qa-agent.yaml', '.qa-agent/memory'])
    cpSync(fileURLToPath(new URL(`../../../examples/${part}`, import.meta.url)), join(folder, part), {
      recursive: true,
    });
  return folder;
}

/** By the name of their Playwright spec. Only the long one heeds the number of tests. */
export const suites: Record<string, (tests: number) => Promise<Suite>> = {
  async 'job-board'(): Promise<Suite> {
    const { url, close } = await startJobBoard();
    // Each sign-in starts with fresh data.
    return { url, folder: copyExamples(), paths: ['tests'], reset: async () => undefined, stop: close };
  },
  async django(): Promise<Suite> {
    const paths = djangoFlows.map((name) => `django/${name}.qa.yaml`);
    return { ...(await launch('django', 'old')), folder: copyFlows(), paths };
  },
  async todomvc(): Promise<Suite> {
    return { ...(await launch('todomvc')), folder: copyFlows(), paths: ['todomvc'] };
  },
  long: startLongSuite,
};
