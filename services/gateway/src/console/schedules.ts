import { isSelected } from '@qa-agent/api';
import { Controls, isActive, StoredTests } from '@qa-agent/platform/database';
import type { SuiteSettings } from '@qa-agent/proto';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';

export function addScheduleRoutes(serve: Serve, { database, suites, orchestrator }: Parts): void {
  serve('GET schedules', async ({ params: { project } }) => {
    const controls = new Controls(database, project);
    const [holds, muted] = [await controls.holds(), new Set((await controls.mutes()).map(({ test }) => test))];
    const approved = (await new StoredTests(database, project).list()).filter(({ approvedAt }) => approvedAt);

    async function countTests(suite: string, { selection }: SuiteSettings): Promise<number> {
      const tests = selection
        ? approved.filter((test) => isSelected(selection, test))
        : ((await suites.upload(project, suite))?.bundle?.tests ?? []);
      return new Set(tests.flatMap(({ name, skip }) => (skip || muted.has(name) ? [] : name))).size;
    }

    async function nextRun(suite: string, { cron, everySeconds }: SuiteSettings): Promise<string | null> {
      const times = cron || everySeconds ? await orchestrator.nextTimes(project, suite).catch(() => []) : [];
      const own = holds.filter((hold) => ['', suite].includes(hold.suite));
      return times.find((at) => !own.some((hold) => isActive(hold, at.getTime())))?.toISOString() ?? null;
    }

    const all = [...(await suites.settings(project))];
    const times = await Promise.all(all.map((suite) => nextRun(...suite)));
    const schedules = new Map<string, { tests: number; nextRunAt: string | null }>();
    // One at a time, since a pushed suite is read with its files.
    for (const [at, suite] of all.entries())
      schedules.set(suite[0], { tests: await countTests(...suite), nextRunAt: times[at] ?? null });
    return { schedules: Object.fromEntries(schedules) };
  });
}
