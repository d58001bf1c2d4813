import type { StoredTests } from '@qa-agent/platform/database';
import type { Bundle } from '@qa-agent/proto';
import { type ArtifactStore, catalogueExtension, catalogueName, needsCatalogue } from '@qa-agent/storage/artifacts';

/** Stored tests have no catalogues of their own, and get those that were last pushed. Answers whether any was added. */
export async function addCatalogues(
  { tests, files }: Bundle,
  stored: Pick<StoredTests, 'catalogues'>,
  artifacts: ArtifactStore,
): Promise<boolean> {
  const names = tests.flatMap(({ target }) => (target && needsCatalogue(target) ? catalogueName(target) : []));
  const lacking = [...new Set(names)].filter((name) => !files[name]);
  const found = lacking.length > 0 ? await stored.catalogues(lacking) : new Map<string, Uint8Array>();
  for (const [name, content] of found) files[name] = await artifacts.put(content, catalogueExtension);
  return found.size > 0;
}
