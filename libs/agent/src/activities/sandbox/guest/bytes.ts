// Buffers, text encoding, hashes and random values.
import { Buffer } from 'buffer/index.js';
import { ask, refuse } from './host.ts';

type Data = string | Uint8Array;

interface Hash {
  update(data: Data, encoding?: BufferEncoding): Hash;
  digest(encoding?: 'hex' | 'base64'): Data;
}

// The port is of an older Node. It reads both alphabets as base64, but does not know the name of the second.
const { from } = Buffer;
const { toString: toText } = Buffer.prototype;
Object.assign(Buffer, {
  from: (data: unknown, encoding?: unknown, length?: number): Buffer =>
    Reflect.apply(from, Buffer, [data, encoding === 'base64url' ? 'base64' : encoding, length]),
});
Buffer.prototype.toString = function (this: Buffer, encoding?: BufferEncoding, start?: number, end?: number): string {
  if (encoding !== 'base64url') return toText.call(this, encoding, start, end);
  return toText.call(this, 'base64', start, end).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
};

const bytesOf = (data: Data, encoding?: BufferEncoding): Buffer =>
  typeof data === 'string' ? Buffer.from(data, encoding) : Buffer.from(data);

function hashOf(algorithm: string, key?: string): Hash {
  const parts: Buffer[] = [];
  return {
    update(data, encoding): Hash {
      parts.push(bytesOf(data, encoding));
      return this;
    },
    digest(encoding): Data {
      const digest = ask('digest', algorithm, key, Buffer.concat(parts).toString('base64'), encoding ?? 'base64');
      return encoding ? digest : Buffer.from(digest, 'base64');
    },
  };
}

const randomBytes = (size: number): Buffer => Buffer.from(ask('random', size), 'base64');

export const crypto = {
  createHash: (algorithm: string): Hash => hashOf(algorithm),
  createHmac: (algorithm: string, key: Data): Hash => hashOf(algorithm, bytesOf(key).toString('base64')),
  randomBytes,
  randomUUID: (): string =>
    randomBytes(16)
      .toString('hex')
      .replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-'),
  getRandomValues(view: ArrayBufferView): ArrayBufferView {
    new Uint8Array(view.buffer, view.byteOffset).set(randomBytes(view.byteLength));
    return view;
  },
};

export class TextEncoder {
  encode(text = ''): Uint8Array {
    return new Uint8Array(Buffer.from(text));
  }
}

export class TextDecoder {
  readonly #encoding: string;

  constructor(encoding = 'utf-8') {
    this.#encoding = encoding;
  }

  decode(bytes: Uint8Array = new Uint8Array()): string {
    if (!/^utf-?8$/i.test(this.#encoding)) refuse(`decoding ${this.#encoding}`);
    return Buffer.from(bytes)
      .toString()
      .replace(/^\uFEFF/, '');
  }
}

Object.assign(globalThis, { Buffer, TextEncoder, TextDecoder, crypto });
