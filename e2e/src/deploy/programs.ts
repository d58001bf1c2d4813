// The programs that check the chart. They have a folder of their own, because they are large and `npm test` needs none.
import { execFile } from 'node:child_process';
import { machine } from 'node:os';
import { delimiter, join } from 'node:path';
import which from 'which';
import { repository } from '../harness/repository.ts';

export const deployFolder: string = join(repository, '.programs/kubernetes');

/** Each program's package on conda-forge. */
export const deployPackages = {
  helm: 'kubernetes-helm',
  kubectl: 'kubernetes-client',
  'kube-apiserver': 'kubernetes-server',
  etcd: 'etcd',
  tilt: 'tilt',
  'docker-compose': 'docker-compose',
  prometheus: 'prometheus',
  actionlint: 'actionlint',
  jq: 'jq',
};

/** Each program's packages in Debian, with the libraries that a slim system lacks. */
export const debianPackages = { pgbouncer: ['pgbouncer', 'libc-ares2', 'libevent-2.1-7'], nginx: ['nginx'] };

const unpacked = join(repository, '.programs/debian/usr');
export const debianLibraries: string = join(unpacked, `lib/${machine()}-linux-gnu`);

export const searchPath: string = [join(deployFolder, 'bin'), process.env.PATH, join(unpacked, 'sbin')].join(delimiter);

export function findDeployProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true, path: searchPath }) ?? undefined;
}

export interface Call {
  input?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** Answers with standard output, or rejects with all that it said. It never sees this machine's own clusters. */
export function call(program: string, args: string[], { input, cwd = repository, env }: Call = {}): Promise<string> {
  const own = { PATH: searchPath, HOME: process.env.HOME, KUBECONFIG: '/dev/null', ...env };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { cwd, env: own, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      error ? reject(new Error(`${program} failed (${error.code}): ${stderr}${stdout.slice(-500)}`)) : resolve(stdout),
    );
    child.stdin?.on('error', () => undefined).end(input);
  });
}
