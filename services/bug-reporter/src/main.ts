import { createBugReporter } from '@qa-agent/bugs/reporter';
import { createTrackers } from '@qa-agent/bugs/trackers';
import { Caps, createDatabaseBugs, projectsWithUndeliveredBugs } from '@qa-agent/platform/database';
import { repeat, runService } from '@qa-agent/platform/service';
import { log } from '@qa-agent/platform/telemetry';
import { BugReporterService } from '@qa-agent/proto';
import { type Client, connectInProcess } from '@qa-agent/proto/rpc';

const deliveryMs = 5 * 60_000;

await runService('bug-reporter', async (service) => {
  const [database, publicUrl] = [await service.database(), service.publicUrl()];
  const bucket = await service.artifacts(database);
  // Settings that cannot be read stop the service now, and not at the first bug.
  await service.settings();

  async function reporterOf(project = 'default'): Promise<Client<typeof BugReporterService>> {
    const { bugs } = await service.settings(project);
    const artifacts = bucket.of(project);
    // With no scope, a bug that a laptop filed in the project's own tracker is found again.
    const isAlone = project === 'default' || service.ownSettingsFolder(project);
    const trackers = createTrackers(
      { evidenceUrl: `${publicUrl}/v1/projects/${project}/artifacts`, ...bugs },
      artifacts,
      isAlone ? '' : project,
    );
    return connectInProcess(
      BugReporterService,
      createBugReporter({
        bugs: createDatabaseBugs(database, project),
        artifacts,
        trackers,
        admit: (id) => new Caps(database, project).admitBug(id),
      }),
    );
  }

  async function deliverAll(): Promise<void> {
    for (const project of await projectsWithUndeliveredBugs(database)) {
      const { waiting } = await reporterOf(project)
        .then((reporter) => reporter.deliver({}, { signal: AbortSignal.timeout(deliveryMs) }))
        .catch((error: Error) => ({ waiting: [error.message] }));
      if (waiting.length > 0) log.warn({ project, waiting }, 'bugs are waiting for a tracker');
    }
  }

  await service.serve((server) =>
    server.add(BugReporterService, {
      report: async (request, context) => (await reporterOf(context.project)).report(request, context),
      notify: async (request, context) => (await reporterOf(context.project)).notify(request, context),
      deliver: async (request, context) => (await reporterOf(context.project)).deliver(request, context),
    }),
  );
  service.onStop(repeat('deliver bugs', 10_000, deliverAll));
});
