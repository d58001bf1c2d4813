// Gets one-time codes for a lease, and keeps each as one of its secrets.

import { setTimeout as sleep } from 'node:timers/promises';
import type { DataRequest, OneTimeCode } from '@qa-agent/proto';
import { hashOfJson, sha256 } from '@qa-agent/text/digest';
import { display, references } from '@qa-agent/text/templates';
import type { TOTP } from 'otpauth';
import { fetchRevealed, pick, type Revealer, whyFailed } from '../http-request.ts';
import { type Found, findCode } from './find-code.ts';
import type { SpendCode } from './spent-codes.ts';

export interface CodeKeeper extends Revealer {
  redact(text: string): string;
  keepSecret(name: string, value: string): void;
}

interface TimedCode {
  generator: TOTP;
  reuse: boolean;
  /** After this, it may run out before the app has it. */
  freshUntilMs: number;
}

const leastWaitMs = 30_000;
const askEveryMs = 500;
const longestReply = 1024 * 1024;
const longestPeriodSeconds = 300;

async function generatorFor(key: string): Promise<TOTP | undefined> {
  const { Secret, TOTP, URI } = await import('otpauth');
  try {
    const generator = /^otpauth:/i.test(key)
      ? URI.parse(key)
      : new TOTP({ secret: Secret.fromBase32(key.replace(/[\s-]/g, '')) });
    const isUsable = generator instanceof TOTP && generator.period <= longestPeriodSeconds;
    return isUsable && generator.secret.bytes.length > 0 ? generator : undefined;
  } catch {
    // Its error would quote a part of the key.
    return undefined;
  }
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    chunks.push(part.value);
    if (size <= longestReply) continue;
    await reader?.cancel();
    throw new Error('its reply is over 1 MB');
  }
  return Buffer.concat(chunks).toString();
}

export class OneTimeCodes {
  readonly #keeper: CodeKeeper;
  readonly #spend: SpendCode;
  /** TOTP codes that have not been typed yet, by their secret's name. */
  readonly #untyped = new Map<string, TimedCode>();

  constructor(keeper: CodeKeeper, spend: SpendCode = async () => true) {
    this.#keeper = keeper;
    this.#spend = spend;
  }

  /** Keeps a code as the secret `code.VARIABLE`, or answers why there is none. */
  async get(wanted: OneTimeCode, timeoutMs: number, signal: AbortSignal): Promise<{ problem?: string }> {
    const name = `code.${wanted.variable}`;
    this.#untyped.delete(name);
    if (wanted.request) return { problem: await this.#await(name, wanted, wanted.request, timeoutMs, signal) };
    const generator = await generatorFor(this.#keeper.reveal(wanted.totp).trim());
    if (!generator) return { problem: 'the TOTP key is neither base32 nor an otpauth://totp address' };
    await this.#generate(name, generator, wanted.reuse, signal);
    return {};
  }

  /** For just before a template is typed. A model may have thought for longer than a code lasts. */
  async freshen(template: string, signal: AbortSignal): Promise<void> {
    for (const name of references(template).secrets) {
      const held = this.#untyped.get(name);
      if (held && Date.now() > held.freshUntilMs) await this.#generate(name, held.generator, held.reuse, signal);
      this.#untyped.delete(name);
    }
  }

  async #generate(name: string, generator: TOTP, reuse: boolean, signal: AbortSignal): Promise<void> {
    const periodMs = generator.period * 1000;
    for (;;) {
      const timestamp = Date.now();
      const endsAtMs = timestamp - (timestamp % periodMs) + periodMs;
      const hasTime = endsAtMs - timestamp > periodMs / 5;
      if (hasTime && (reuse || (await this.#spend(sha256(generator.secret.hex), sha256(String(endsAtMs)))))) {
        this.#untyped.set(name, { generator, reuse, freshUntilMs: endsAtMs - periodMs / 10 });
        return this.#keeper.keepSecret(name, generator.generate({ timestamp }));
      }
      await sleep(endsAtMs - timestamp, undefined, { signal });
    }
  }

  async #ask(wanted: OneTimeCode, request: DataRequest, signal: AbortSignal): Promise<Found> {
    const response = await fetchRevealed(this.#keeper, request, signal);
    if (!response) return { lack: 'has no valid address' };
    const text = await textOf(response);
    // The reply is never quoted, as a code may be in it.
    if (!response.ok) return { lack: `gave ${response.status}` };
    const message = wanted.path ? pick(JSON.parse(text), wanted.path) : text;
    if (message === undefined) return { lack: `gave no ${wanted.path}` };
    const found = findCode(message, { ...wanted, after: display(wanted.after) });
    return found.lack ? { lack: `gave a reply that ${found.lack}` } : found;
  }

  async #await(
    name: string,
    wanted: OneTimeCode,
    request: DataRequest,
    timeoutMs: number,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const deadline = AbortSignal.timeout(Math.max(timeoutMs, leastWaitMs));
    const source = hashOfJson([this.#keeper.resolveUrl(request.url), request.body, wanted.path]);
    let why = 'did not answer';
    for (; !deadline.aborted; await sleep(askEveryMs, undefined, { signal })) {
      const { code, lack } = await this.#ask(wanted, request, AbortSignal.any([signal, deadline])).catch(
        (error: Error): Found => ({ lack: deadline.aborted ? why : whyFailed(error) }),
      );
      if (code && (wanted.reuse || (await this.#spend(source, sha256(source + code))))) {
        this.#keeper.keepSecret(name, code);
        return undefined;
      }
      why = lack ?? 'gave only the code that was used last; if the app always sends the same, add "reuse: true"';
    }
    return this.#keeper.redact(`no one-time code came: ${request.method} ${display(request.url)} ${why}`);
  }
}
