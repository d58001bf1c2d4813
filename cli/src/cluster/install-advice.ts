// Neither package is in a registry, so the cluster's is packed from wherever the command came from.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';

const quoted = (word: string): string => (/^[\w@:/.+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const textOf = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

export const isCheckout = (folder: string): boolean => existsSync(join(folder, 'deploy/cluster/package.json'));

/** Shell commands that lead into a checkout of the command's source, if it is known where that is. */
function wayToSource(home: string, npmRecord = '{}'): string | undefined {
  const resolved: string = JSON.parse(npmRecord).packages?.['node_modules/qa-agent']?.resolved ?? '';
  const [, url, commit] = /^git\+(.+)#(\w+)$/.exec(resolved) ?? [];
  if (url) {
    const withoutCredentials = url.replace(/^(https?:\/\/)[^/]*@/, '$1');
    return `cd "$(mktemp -d)" && git clone -q ${quoted(withoutCredentials)} . && git checkout -q ${commit}`;
  }
  const checkout = textOf(join(home, 'dist/checkout.txt'));
  return checkout && isCheckout(checkout) ? `cd ${quoted(checkout)}` : undefined;
}

/** Undefined where npm did not install the command, and would disturb what another package manager did. */
function npmInstall(project: string, npmRecord: string | undefined): string | undefined {
  // Not saved, so that the project's CI goes on installing only the command.
  if (existsSync(join(project, 'package.json')))
    return npmRecord && `npm install --no-save --prefix ${quoted(project)}`;
  return basename(project) === 'lib' ? `npm install --global --prefix ${quoted(dirname(project))}` : undefined;
}

/** A sentence, and under it a line for a shell. `home` is the folder of the command's package. */
export function howToInstallCluster(home: string, version: string): string {
  if (isCheckout(home)) return `This builds it:\n\n  npm --prefix ${quoted(home)} run setup`;
  const [project = home] = home.split(`${sep}node_modules${sep}`);
  const npmRecord = textOf(join(project, 'node_modules/.package-lock.json'));
  const source = wayToSource(home, npmRecord);
  const install = npmInstall(project, npmRecord);
  const steps = [source, 'npm run pack:cluster', install && `${install} "$PWD/qa-agent-cluster-${version}.tgz"`];
  const subject = source ? 'This' : 'In the checkout that qa-agent came from, this';
  const effect = install ? 'installs it' : 'packs it into a file, to install the way that you installed qa-agent';
  return `${subject} ${effect}:\n\n  (${steps.filter(Boolean).join(' && ')})`;
}
