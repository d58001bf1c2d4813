import { type Bundle, BundleSchema, type BundleUpload, BundleUploadSchema } from '@qa-agent/proto';
import { type ArtifactStore, artifactKey, putMessage } from '@qa-agent/storage/artifacts';
import { readMessage, refuse } from './http.ts';

// A run's history must stay well inside Temporal's limit of 51,200 events.
const mostTests = 1000;

export const extensionOf = (key: string): string => /\.([a-z\d]{1,10})$/.exec(key)?.[1] ?? '';

type SoundUpload = BundleUpload & { bundle: Bundle };

export const readUpload = (json: unknown): SoundUpload => checkUpload(readMessage(BundleUploadSchema, json));

/** Answers with the bundle's key. */
export async function storeUpload(artifacts: ArtifactStore, { bundle, contents }: SoundUpload): Promise<string> {
  for (const [key, content] of Object.entries(contents)) await artifacts.put(content, extensionOf(key));
  return putMessage(artifacts, BundleSchema, bundle);
}

export function checkUpload(upload: BundleUpload | undefined): SoundUpload {
  const { bundle, contents = {} } = upload ?? {};
  if (!upload || !bundle?.tests.length || bundle.tests.length > mostTests)
    refuse(400, `a bundle must have from 1 to ${mostTests} tests`);
  for (const { name, target } of bundle.tests) {
    if (!target?.mobile && !/^https?:\/\//i.test(target?.url ?? ''))
      refuse(400, `"${name}" must start at an http or https address to run on a cluster`);
  }
  for (const [key, content] of Object.entries(contents)) {
    if (artifactKey(content, extensionOf(key)) !== key) refuse(400, 'a file does not match its key');
  }
  for (const [name, key] of Object.entries(bundle.files))
    if (!Object.hasOwn(contents, key)) refuse(400, `the file ${name} was not sent`);
  return { ...upload, bundle };
}
