import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startJobBoard } from '../../examples/job-board/server.ts';
import { Project, repository } from './harness/project.ts';

async function examplesAgainst(options) {
  const board = await startJobBoard(options);
  onTestFinished(() => board.close());
  const project = new Project();
  for (const part of ['tests', 'qa-agent.yaml', '.qa-agent/memory']) {
    cpSync(join(repository, 'examples', part), join(project.folder, part), { recursive: true });
  }
  project.env = { JOB_BOARD_URL: board.url, ADA_PASSWORD: 'demo-lovelace-1815' };
  return project;
}

test('the examples replay from their committed memory, with no model', async () => {
  const project = await examplesAgainst({});
  const { memory } = project;
  const results = await project.runAll();
  expect(results.map(({ name, verdict, reason, modelCalls }) => ({ name, verdict, reason, modelCalls }))).toEqual(
    results.map(({ name }) => ({ name, verdict: 'passed', reason: '', modelCalls: 0 })),
  );
  expect(results.length).toBeGreaterThanOrEqual(4);
  expect(project.memory).toEqual(memory);
});

test.each(['save-lost', 'sync-error'])(
  'with no model, the %s fault passes no test and leaves memory alone',
  async (fault) => {
    const project = await examplesAgainst({ faults: [fault] });
    const { memory } = project;
    expect((await project.run({ name: 'Save a job' })).verdict).not.toBe('passed');
    expect(project.memory).toEqual(memory);
  },
);
