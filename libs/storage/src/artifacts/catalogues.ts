// An app's translations travel among a bundle's files, one artifact for each target and locale.
import { gunzipSync, gzipSync } from 'node:zlib';
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { BundleSchema, type Catalogue, CatalogueSchema, type Target } from '@qa-agent/proto';
import { getMessage } from './messages.ts';
import type { ArtifactStore } from './store.ts';

const mostCached = 4;
/** Unpacked. A cluster is sent catalogues packed, so it must not trust their size. */
export const mostCatalogueBytes = 32 * 1024 * 1024;

type Translated = Pick<Target, 'name' | 'locale' | 'sourceLocale' | 'translations'>;

export const catalogueExtension = 'gz';
export const needsCatalogue = (target: Translated): boolean =>
  target.translations.length > 0 && target.sourceLocale !== '';
/** In Bundle.files. */
export const catalogueName = ({ name, locale }: Translated): string => `translations:${name}:${locale}`;

/** Undefined if it is over the limit. */
export function packCatalogue(catalogue: Catalogue): Buffer | undefined {
  const bytes = toBinary(CatalogueSchema, catalogue);
  return bytes.length > mostCatalogueBytes ? undefined : gzipSync(bytes);
}

const cache = new Map<string, Catalogue>();

/** The same content gives the same object for as long as it is in use, so that an index can be kept by it. */
export async function readCatalogue(
  artifacts: ArtifactStore,
  bundleKey: string,
  target: Translated,
): Promise<Catalogue | undefined> {
  if (!needsCatalogue(target)) return undefined;
  const key = (await getMessage(artifacts, BundleSchema, bundleKey)).files[catalogueName(target)];
  if (!key) return undefined;
  // Read even when it is cached: the store decides who may have it.
  const packed = await artifacts.get(key);
  const catalogue =
    cache.get(key) ?? fromBinary(CatalogueSchema, gunzipSync(packed, { maxOutputLength: mostCatalogueBytes }));
  cache.delete(key);
  cache.set(key, catalogue);
  for (const old of [...cache.keys()].slice(0, -mostCached)) cache.delete(old);
  return catalogue;
}
