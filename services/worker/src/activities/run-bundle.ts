import { Controls, type Database, StoredTests, Suites } from '@qa-agent/platform/database';
import { type Bundle, BundleSchema, type RunRequest, type SuiteSettings } from '@qa-agent/proto';
import { type ArtifactStore, getMessage, putMessage } from '@qa-agent/storage/artifacts';
import { addCatalogues } from './add-catalogues.ts';
import { mergePackages } from './merge-packages.ts';
import { retarget } from './retarget.ts';

// A run's history must stay well inside Temporal's limit of 51,200 events.
const mostTests = 1000;

/** The tests that a run is to carry out, stored where every service can read them, and the names of those left out. */
export async function bundleFor(
  request: RunRequest,
  settings: SuiteSettings | undefined,
  database: Database,
  artifacts: ArtifactStore,
): Promise<{ bundle: Bundle; bundleKey: string; muted: string[] }> {
  const { project, suite, bundleKey } = request;
  const stored = new StoredTests(database, project);
  if (bundleKey) {
    const sent = await getMessage(artifacts, BundleSchema, bundleKey);
    const hasGrown = await addCatalogues(sent, stored, artifacts);
    return {
      bundle: sent,
      bundleKey: hasGrown ? await putMessage(artifacts, BundleSchema, sent) : bundleKey,
      muted: [],
    };
  }
  const { bundle, contents = {} } = settings?.selection
    ? mergePackages(await stored.selected(settings.selection))
    : ((await new Suites(database).upload(project, suite)) ?? {});
  if (!bundle) throw new Error(`the project ${project} has no suite ${suite}`);

  const names = new Set(bundle.tests.map(({ name }) => name));
  const muted = (await new Controls(database, project).mutes())
    .map(({ test }) => test)
    .filter((name) => names.has(name));
  const byPerson = new Set(muted);
  // To a suite and its gates, `skip` is a mute that is written in the test.
  for (const { name, skip } of bundle.tests) if (skip && !muted.includes(name)) muted.push(name);
  bundle.tests = bundle.tests.filter(({ name, skip }) => !skip && !byPerson.has(name));
  if (bundle.tests.length === 0) throw new Error(`the suite ${suite} has no test that is approved and not muted`);
  if (bundle.tests.length > mostTests) throw new Error(`the suite ${suite} has over ${mostTests} tests; split it`);
  retarget(bundle.tests, request, request.target ? (await stored.library()).targets : []);
  for (const [key, content] of Object.entries(contents)) await artifacts.put(content, key.slice(key.indexOf('.') + 1));
  await addCatalogues(bundle, stored, artifacts);
  return { bundle, muted, bundleKey: await putMessage(artifacts, BundleSchema, bundle) };
}
