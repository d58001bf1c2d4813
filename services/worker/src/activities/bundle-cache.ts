import { type Bundle, BundleSchema } from '@qa-agent/proto';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';

const mostBundles = 8;

/** Or each test of a run would parse all of them. A key names its content, so none goes stale. Callers change no bundle. */
export function createBundleCache(artifacts: ArtifactStore): (key: string) => Promise<Bundle> {
  const bundles = new Map<string, Promise<Bundle>>();
  return (key) => {
    const bundle =
      bundles.get(key) ??
      getMessage(artifacts, BundleSchema, key).catch((error: unknown) => {
        bundles.delete(key);
        throw error;
      });
    bundles.delete(key);
    bundles.set(key, bundle);
    for (const oldest of [...bundles.keys()].slice(0, -mostBundles)) bundles.delete(oldest);
    return bundle;
  };
}
