// The server's side of SOCKS5 (RFC 1928), as far as browsers use it: no password, and only CONNECT.
import type { Socket } from 'node:net';
import type { Destination } from './wall.ts';

const version = 5;
const [ipv4, name, ipv6] = [1, 3, 4];
const connectCommand = 1;

/** That many bytes, or else whatever has come. */
export function read(socket: Socket, size?: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    function look(): void {
      const bytes: Buffer | null = socket.read(size);
      if (!bytes && !socket.readableEnded && !socket.destroyed) return;
      socket.off('readable', look).off('end', look).off('close', look);
      if (bytes && bytes.length >= (size ?? 1)) resolve(bytes);
      else reject(new Error('the client has left'));
    }
    socket.on('readable', look).on('end', look).on('close', look);
    look();
  });
}

async function readHost(socket: Socket, kind: number | undefined): Promise<string> {
  if (kind === ipv4) return (await read(socket, 4)).join('.');
  if (kind === ipv6) return (await read(socket, 16)).toString('hex').replace(/.{4}(?!$)/g, '$&:');
  const host = kind === name ? (await read(socket, (await read(socket, 1)).readUInt8())).toString('latin1') : '';
  // It is quoted in a request to a proxy, and the system's resolver would stop reading at a NUL.
  if (!/^[!-~]+$/.test(host)) throw new Error('it names no host');
  return host;
}

export async function readDestination(socket: Socket): Promise<Destination> {
  const [spoken, methods = 0] = await read(socket, 2);
  if (spoken !== version) throw new Error('it is not SOCKS5');
  await read(socket, methods);
  socket.write(Uint8Array.of(version, 0));
  const [, command, , kind] = await read(socket, 4);
  if (command !== connectCommand) throw new Error('it asks for more than a connection');
  return { host: await readHost(socket, kind), port: (await read(socket, 2)).readUInt16BE() };
}

export const granted: Uint8Array = Uint8Array.of(version, 0, 0, ipv4, 0, 0, 0, 0, 0, 0);
export const refused: Uint8Array = Uint8Array.of(version, 5, 0, ipv4, 0, 0, 0, 0, 0, 0);
