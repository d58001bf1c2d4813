import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const [version, cipher] = ['v1', 'aes-256-gcm'] as const;
const [nonceBytes, tagBytes] = [12, 16];
const shortestKey = 32;

const derive = (key: string, purpose: string, bytes: number): Buffer =>
  Buffer.from(hkdfSync('sha256', key, 'qa-agent', purpose, bytes));

/** Encrypts values with the first of its keys, and decrypts with any. A value opens only under its own label. */
export class Sealer {
  /** How every value that the first key has sealed begins. */
  readonly prefix: string;
  readonly #keys: Map<string, Buffer>;

  constructor(keys: string[]) {
    if (keys.length === 0 || keys.some(({ length }) => length < shortestKey))
      throw new Error(`a key for secrets must have at least ${shortestKey} characters`);
    const prefixOf = (key: string): string => `${version}.${derive(key, 'id', 4).toString('hex')}.`;
    this.#keys = new Map(keys.map((key) => [prefixOf(key), derive(key, 'secrets', 32)]));
    this.prefix = prefixOf(keys[0] ?? '');
  }

  seal(label: string, value: string): string {
    const nonce = randomBytes(nonceBytes);
    const sealing = createCipheriv(cipher, this.#keys.get(this.prefix) ?? '', nonce).setAAD(Buffer.from(label));
    const content = Buffer.concat([sealing.update(value), sealing.final()]);
    return this.prefix + Buffer.concat([nonce, sealing.getAuthTag(), content]).toString('base64url');
  }

  /** Undefined if none of the keys sealed it, or if it has been changed or moved. */
  open(label: string, sealed: string): string | undefined {
    const key = this.#keys.get(sealed.slice(0, this.prefix.length));
    const bytes = Buffer.from(sealed.slice(this.prefix.length), 'base64url');
    try {
      const opening = createDecipheriv(cipher, key ?? '', bytes.subarray(0, nonceBytes), { authTagLength: tagBytes });
      opening.setAAD(Buffer.from(label)).setAuthTag(bytes.subarray(nonceBytes, nonceBytes + tagBytes));
      return Buffer.concat([opening.update(bytes.subarray(nonceBytes + tagBytes)), opening.final()]).toString();
    } catch {
      return undefined;
    }
  }
}
