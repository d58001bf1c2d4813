// How the four servers are started: on loopback only, with no update checks.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { sha256 } from '@qa-agent/text/digest';
import type { Recipe } from './part.ts';
import type { ServerPrograms } from './programs.ts';
import { loopback, type StackState } from './stack-state.ts';

export type ServerName = 'temporal' | 'nats' | 'postgres' | 's3';

/** By this a broker knows the processes whose ports are closed to tests, even those that they chose themselves. */
export const partOfCluster = { QA_AGENT_PART_OF_CLUSTER: '1' };

const nobody = { uid: 65_534, gid: 65_534 };
const { PATH, HOME } = process.env;

const listensOn = (port: number) => (): Promise<boolean> =>
  new Promise((resolve) => {
    const socket = connect(port, loopback, () => resolve(Boolean(socket.destroy()))).on('error', () => resolve(false));
  });

const isOpenToAll = (folder: string): boolean =>
  (statSync(folder).mode & 1) === 1 && (dirname(folder) === folder || isOpenToAll(dirname(folder)));

/** PostgreSQL refuses to run as root, so root runs it as nobody, in a folder that nobody can reach. */
function postgres(program: string, data: string, { ports, secrets }: StackState): Recipe {
  const user = process.getuid?.() === 0 ? nobody : undefined;
  const elsewhere = `/var/tmp/qa-agent-postgres-${sha256(secrets.postgres, 12)}`;
  const home = user && !isOpenToAll(realpathSync(data)) ? elsewhere : join(data, 'postgres');
  const options = { ...user, cwd: home, env: { PATH, LC_ALL: 'C' } };
  if (!existsSync(join(home, 'data/PG_VERSION'))) {
    const passwordFile = join(home, 'password');
    mkdirSync(home, { recursive: true, mode: 0o700 });
    writeFileSync(passwordFile, secrets.postgres);
    if (user) chownSync(home, user.uid, user.gid);
    const args = [
      '-D',
      'data',
      '-U',
      'qa',
      '-A',
      'scram-sha-256',
      '-E',
      'UTF8',
      '--no-sync',
      `--pwfile=${passwordFile}`,
    ];
    execFileSync(join(dirname(realpathSync(program)), 'initdb'), args, { ...options, stdio: 'pipe' });
    rmSync(passwordFile);
  }
  const args = ['-D', 'data', '-h', loopback, '-p', String(ports.postgres), '-k', ''];
  return { ...options, command: program, args, isReady: listensOn(ports.postgres), stopSignal: 'SIGINT' };
}

export function serverRecipes(programs: ServerPrograms, data: string, state: StackState): Record<ServerName, Recipe> {
  const { ports, secrets } = state;
  // With the pragmas and GOGC below, the last two make an activity cost a fifth of the time and under half of the processor.
  const tuning = [
    'frontend.enableServerVersionCheck=false',
    'history.transferProcessorMaxPollRPS=1000',
    'system.enableActivityEagerExecution=true',
  ];
  const natsSettings = join(data, 'nats.conf');
  const jetstream = { store_dir: join(data, 'nats') };
  const nats = { listen: `${loopback}:${ports.nats}`, authorization: { token: secrets.nats }, jetstream };
  writeFileSync(natsSettings, JSON.stringify(nats, null, 2), { mode: 0o600 });
  return {
    postgres: postgres(programs.postgres, data, state),
    temporal: {
      command: programs.temporal,
      args: [
        ...[
          'server',
          'start-dev',
          '--ip',
          loopback,
          '--db-filename',
          join(data, 'temporal.db'),
          '--log-level',
          'error',
        ],
        ...['--port', String(ports.temporal), '--ui-port', String(ports['temporal-ui'])],
        ...tuning.flatMap((value) => ['--dynamic-config-value', value]),
        ...['--sqlite-pragma', 'journal_mode=WAL', '--sqlite-pragma', 'synchronous=NORMAL'],
      ],
      env: { PATH, HOME, ...partOfCluster, TEMPORAL_VERSION_CHECK_DISABLED: '1', GOGC: '400' },
      isReady: listensOn(ports['temporal-ui']),
    },
    nats: {
      command: programs['nats-server'],
      args: ['-c', natsSettings],
      env: { PATH },
      isReady: listensOn(ports.nats),
      stopSignal: 'SIGINT',
    },
    s3: {
      command: programs.minio,
      args: [
        ...['server', join(data, 's3'), '--quiet', '--certs-dir', join(data, 's3-certs')],
        ...['--address', `${loopback}:${ports.s3}`, '--console-address', `${loopback}:${ports['s3-console']}`],
      ],
      env: {
        PATH,
        HOME: data,
        ...partOfCluster,
        MINIO_ROOT_USER: 'qa-agent',
        MINIO_ROOT_PASSWORD: secrets.s3,
        MINIO_UPDATE: 'off',
        MINIO_BROWSER: 'off',
        // These two leave more of the processor to the browsers. Expired files go later for it.
        MINIO_SCANNER_SPEED: 'slowest',
        GOGC: '400',
      },
      isReady: listensOn(ports.s3),
    },
  };
}
