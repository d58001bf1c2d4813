import { encode, type JsonOf } from '@qa-agent/api';
import { type Bundle, BundleUploadSchema, type Target } from '@qa-agent/proto';
import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';
import { loadBundle, loadSettings, type Settings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import type { LocalRunOptions } from '../local-run.ts';
import { type WatchedEnvironment, watchEnvironment } from './watched-environment.ts';

export type Selection = Pick<
  LocalRunOptions,
  'folder' | 'paths' | 'env' | 'tag' | 'name' | 'variant' | 'target' | 'url' | 'vars' | 'load'
> & { audit?: boolean };

// In base64, and with the tests, they must fit in the gateway's 32 MB.
const mostFileMegabytes = 20;

function credentialsIn({ headers, cookies, gridUrl, gridCapabilities }: Target): string[] {
  const { password = '', search = '' } = URL.canParse(gridUrl) ? new URL(gridUrl) : {};
  return [...Object.values(headers), ...Object.values(cookies), password, search, gridCapabilities];
}

/** A bundle is stored, and shown in Temporal. What the environment fills into a credential must not go with it. */
function refuseCredentials({ tests }: Bundle, watched: WatchedEnvironment): void {
  for (const target of tests.flatMap((test) => test.target ?? [])) {
    const name = watched.leakIn(credentialsIn(target));
    if (name)
      throw new BadInput(
        `the target ${target.name} would send the value of \${env.${name}} to the cluster; write \${secret.${name}}, and give the cluster that secret`,
      );
  }
}

function withoutCredentials(variants: Settings['variants'], watched: WatchedEnvironment): Settings['variants'] {
  const axes = Object.entries(variants).map(([axis, profiles = {}]) => {
    const fit = Object.entries(profiles).filter(
      ([, { headers = {}, cookies = {} }]) => !watched.leakIn([...Object.values(headers), ...Object.values(cookies)]),
    );
    return [axis, Object.fromEntries(fit)];
  });
  return Object.fromEntries(axes);
}

export interface Prepared {
  upload: JsonOf<typeof BundleUploadSchema>;
  bundle: Bundle;
  contents: Record<string, Buffer>;
  settings: Settings;
  /** Those in the settings that are fit to be stored. */
  targets: Target[];
  variants: Settings['variants'];
}

/** Reads tests as a local run does, except that their secrets need only be set on the cluster. */
export async function prepareUpload(selection: Selection): Promise<Prepared> {
  const { folder, paths, env, tag: tags, name, variant, target, url, vars } = selection;
  const watched = watchEnvironment(env);
  const settings = await loadSettings({ folder, env: watched.env });

  const contents: Record<string, Buffer> = {};
  const artifacts: ArtifactStore = {
    async put(content, extension): Promise<string> {
      const key = artifactKey(content, extension);
      contents[key] = Buffer.from(content);
      return key;
    },
    get: async (key) => contents[key] ?? Buffer.alloc(0),
  };
  const everySecretSet = new Proxy({}, { get: () => 'set on the cluster' });
  const bundle = await (selection.load ?? loadBundle)({
    folder,
    paths,
    settings,
    artifacts,
    env: everySecretSet,
    filter: { tags, name, variant },
    target,
    url,
    vars,
  });
  refuseCredentials(bundle, watched);
  if (bundle.tests.some(({ secretNames }) => secretNames.some((secret) => settings.secrets.has(secret))))
    throw new BadInput(
      "a proxy's password is not sent to a cluster; write it as ${secret.NAME}, and give the cluster that secret",
    );
  if (Object.values(contents).reduce((sum, { length }) => sum + length, 0) > mostFileMegabytes * 2 ** 20)
    throw new BadInput(`the tests' files may have ${mostFileMegabytes} MB in all to run on a cluster`);
  for (const { target } of bundle.tests) if (target && selection.audit) target.audit = true;
  const targets = [...settings.targets.values()].filter((named) => !watched.leakIn(credentialsIn(named)));
  // The pool decides which Appium server drives a phone.
  for (const one of [...targets, ...bundle.tests.map((test) => test.target)])
    if (one?.mobile) one.mobile.appiumUrl = '';
  return {
    upload: encode(BundleUploadSchema, { bundle, contents }),
    bundle,
    contents,
    settings,
    targets,
    variants: withoutCredentials(settings.variants, watched),
  };
}
