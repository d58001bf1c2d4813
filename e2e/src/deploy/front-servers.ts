// What stands before a managed PostgreSQL or Temporal: PgBouncer, and a server that ends TLS, under a private authority.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Part, type Recipe } from '../../../deploy/cluster/src/part.ts';
import type { StackState } from '../../../deploy/cluster/src/stack-state.ts';
import { debianLibraries, findDeployProgram } from './programs.ts';

export const serverName = 'servers.qa.test';
export const apiKey = 'the-namespace-key';

export interface Fronts {
  /** Temporal has a port for each way of signing in. */
  ports: Record<'pgbouncer' | 'tls' | 'mutual' | 'keyed', number>;
  /** `ca.crt`, `client.crt`, `client.key`, and the logs `pgbouncer.log` and `nginx.log`. */
  read(name: string): string;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function makeCertificates(folder: string): void {
  const make = (name: string, ...more: string[]): void => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    const args = ['req', '-x509', ...key, '-out', `${name}.crt`, '-subj', `/CN=${name}`, '-days', '2', ...more];
    execFileSync('openssl', args, { cwd: folder, stdio: 'pipe' });
    chmodSync(join(folder, `${name}.key`), 0o644);
  };
  const signed = ['-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  make('ca');
  make('server', ...signed, '-addext', `subjectAltName=DNS:${serverName}`);
  make('client', ...signed);
}

// The pool is smaller than any one service's, so that connections change hands all the time.
const pgbouncerSettings = (port: number, { ports }: StackState): string => `[databases]
postgres = host=127.0.0.1 port=${ports.postgres}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
pool_mode = transaction
default_pool_size = 3
server_login_retry = 1
auth_type = scram-sha-256
auth_file = users.txt
client_tls_sslmode = require
client_tls_cert_file = server.crt
client_tls_key_file = server.key
`;

// As on Temporal Cloud, the operator service is refused.
function nginxSettings({ tls, mutual, keyed }: Fronts['ports'], { ports }: StackState): string {
  const denied = 'add_header grpc-status 7; add_header grpc-message "Request unauthorized."; return 200;';
  const server = (port: number, own = '', guard = ''): string => `server {
    listen 127.0.0.1:${port} ssl http2; ${own}
    location /temporal.api.operatorservice. { ${denied} }
    location / { ${guard} grpc_pass 127.0.0.1:${ports.temporal}; }
  }`;
  return `daemon off; master_process off; pid nginx.pid; events {}
http {
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`).join(' ')}
  access_log off; default_type application/grpc; client_max_body_size 0; grpc_read_timeout 5m;
  ssl_certificate server.crt; ssl_certificate_key server.key; ssl_client_certificate ca.crt;
  ${server(tls)}
  ${server(mutual, 'ssl_verify_client on;')}
  ${server(keyed, '', `if ($http_authorization != "Bearer ${apiKey}") { ${denied} }`)}
}`;
}

function partOf(name: string, args: string[], folder: string, port: number): Part {
  const recipe: Recipe = {
    command: findDeployProgram(name) ?? name,
    args,
    cwd: folder,
    env: { LD_LIBRARY_PATH: debianLibraries },
    isReady: () =>
      new Promise((resolve) => {
        const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
        socket.on('error', () => resolve(false));
      }),
  };
  return new Part(name, recipe, join(folder, `${name}.log`));
}

export async function startFronts(folder: string, state: StackState): Promise<Fronts> {
  const ports = {
    pgbouncer: await freePort(),
    tls: await freePort(),
    mutual: await freePort(),
    keyed: await freePort(),
  };
  chmodSync(folder, 0o755);
  makeCertificates(folder);
  writeFileSync(join(folder, 'users.txt'), `"qa" "${state.secrets.postgres}"\n`);
  writeFileSync(join(folder, 'pgbouncer.ini'), pgbouncerSettings(ports.pgbouncer, state));
  writeFileSync(join(folder, 'nginx.conf'), nginxSettings(ports, state));
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const parts = [
    partOf('pgbouncer', [...user, 'pgbouncer.ini'], folder, ports.pgbouncer),
    partOf('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], folder, ports.tls),
  ];
  const stop = async (): Promise<void> => void (await Promise.all(parts.map((part) => part.stop())));
  try {
    for (const part of parts) await part.start();
  } catch (error) {
    await stop();
    throw error;
  }
  return { ports, read: (name) => readFileSync(join(folder, name), 'utf8'), stop };
}
