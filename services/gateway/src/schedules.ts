import { editSuite } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import type { Parts } from './parts.ts';

/** The database says which suites have a schedule. Temporal is made to agree, as after either has been restored. */
export async function reconcileSchedules({ database, suites, orchestrator }: Parts): Promise<void> {
  const known = [...(await suites.all()), ...(await orchestrator.scheduledSuites())];
  for (const { project, name: suite } of new Map(known.map((one) => [`${one.project}.${one.name}`, one])).values()) {
    await editSuite(database, { project, suite }, async (locked) => {
      const settings = (await locked.settings(project)).get(suite);
      if (await orchestrator.isScheduledAs(project, suite, settings)) return;
      await orchestrator.schedule(project, suite, settings);
      log.warn({ project, suite }, "a suite's schedule in Temporal was not as stored, and has been set");
    }).catch((error: Error) => {
      if (error.name === 'Unavailable') throw error;
      log.warn({ project, suite, error }, "a suite's schedule could not be set");
    });
  }
}
