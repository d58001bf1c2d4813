import { type Bundle, BundleSchema } from '@qa-agent/proto';
import { getMessage, type ProjectArtifacts } from '@qa-agent/storage/artifacts';

const mostBundles = 8;

/** Or each test of a run would parse all of them. A key names its content, so none goes stale. Callers change no bundle. */
export function createBundleCache(artifacts: ProjectArtifacts): (project: string, key: string) => Promise<Bundle> {
  const bundles = new Map<string, Promise<Bundle>>();
  return (project, bundleKey) => {
    const key = `${project}/${bundleKey}`;
    const bundle =
      bundles.get(key) ??
      getMessage(artifacts.of(project), BundleSchema, bundleKey).catch((error: unknown) => {
        bundles.delete(key);
        throw error;
      });
    bundles.delete(key);
    bundles.set(key, bundle);
    for (const oldest of [...bundles.keys()].slice(0, -mostBundles)) bundles.delete(oldest);
    return bundle;
  };
}
