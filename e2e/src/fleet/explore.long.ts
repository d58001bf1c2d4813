import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { Project } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

test.runIf(canRunCluster)(
  'an exploration runs as a workflow, after a sign-in with a secret of the cluster',
  async () => {
    const site = await serve({
      '/login': `<label>Code <input type=password></label><button onclick="if ($('input').value === 'hush-hush') { document.cookie = 'in=1'; location = '/' }">Enter</button>`,
      '/': ({ headers }) =>
        headers.cookie
          ? '<h1>Shop</h1><a href="/help">Help</a><button onclick="rows.sort()">Sort</button>'
          : '<h1>Closed</h1>',
      '/help': '<h1>Help</h1>',
    });
    const cluster = await startCluster({ secrets: { CODE: 'hush-hush' } });
    onTestFinished(() => cluster.stop());
    const project = new Project({
      'in.qa.yaml': 'url: /login\nsteps: [{ type: "${secret.CODE}", into: Code }, tap: Enter, see: Shop]',
    });
    project.env = cluster.clientEnv;

    const { code, stdout, stderr } = await project.command(
      'explore',
      site.url,
      '--after',
      'in.qa.yaml',
      '--server',
      cluster.url,
      '--json',
    );
    expect(code, stderr).toBe(1);
    const { id, bugs, screens, map } = JSON.parse(stdout);
    expect(bugs).toMatchObject([{ kind: 'uncaught-exception', reproduction: 'reproduced' }]);
    expect(screens.map(({ route }) => route)).toEqual(['/', '/help']);
    expect(readFileSync(map, 'utf8')).toContain('rows is not defined');
    const { events } = await cluster.temporal.workflow.getHandle(`${id}/0`).fetchHistory();
    const activities = events.map((event) => event.activityTaskScheduledEventAttributes?.activityType.name);
    expect(activities).toEqual(expect.arrayContaining(['perform', 'survey', 'scout', 'reportBug']));
  },
);
