import { type ArtifactStore, getMessage, putMessage } from '@qa-agent/artifacts';
import type { Suites } from '@qa-agent/database';
import { type Bundle, BundleSchema, type RunRequest, type Test } from '@qa-agent/proto';

const webOrigin = /^https?:\/\/[^/?#]*/i;

function moveTo(origin: string, test: Test): void {
  if (!test.target || test.target.mobile) return;
  test.url = test.url.replace(webOrigin, () => origin);
  test.target.url = test.target.url.replace(webOrigin, () => origin);
}

/** The tests that a run is to carry out, stored where every service can read them. */
export async function bundleFor(
  { project, suite, bundleKey, url }: RunRequest,
  suites: Suites,
  artifacts: ArtifactStore,
): Promise<{ bundle: Bundle; bundleKey: string }> {
  if (!suite) return { bundle: await getMessage(artifacts, BundleSchema, bundleKey), bundleKey };
  const { bundle, contents = {} } = (await suites.upload(project, suite)) ?? {};
  if (!bundle) throw new Error(`the project ${project} has no suite ${suite}`);
  for (const [key, content] of Object.entries(contents)) await artifacts.put(content, key.slice(key.indexOf('.') + 1));
  for (const test of url ? bundle.tests : []) moveTo(new URL(url).origin, test);
  return { bundle, bundleKey: await putMessage(artifacts, BundleSchema, bundle) };
}
