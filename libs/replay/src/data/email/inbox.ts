// Waits for the email that a test names. Only one that came after the test began counts, and each counts once.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Email, Mailbox, SendRequestResponse } from '@qa-agent/proto';
import { containsWords, quote } from '@qa-agent/screen';
import { looksGenerated } from '@qa-agent/text/secrets';
import { display, literal } from '@qa-agent/text/templates';
import { findCode } from '../codes/find-code.ts';
import type { CodeKeeper } from '../codes/one-time-codes.ts';
import { whyFailed } from '../http-request.ts';
import { type Envelope, Mailpit } from './mailpit.ts';
import { chooseLink, type Letter, readBody } from './read-body.ts';

interface Keeper extends CodeKeeper {
  readonly found: { keep(value: string): string };
}

export type Received = Partial<Pick<SendRequestResponse, 'problem' | 'lack' | 'link'>>;

const askEveryMs = 300;
const longestCallMs = 10_000;
const longestPlainPart = 24;

/** A code or a link's token could let a reader of the report in. */
const withoutCodes = (text: string): string => text.replace(/https?:\S+|[\w-]*\d[\w-]{3,}/gi, '…');

export class Inbox {
  readonly #keeper: Keeper;
  readonly #mailbox: Mailbox;
  readonly #mailpit: Mailpit;
  readonly #claimed = new Set<string>();
  readonly #letters = new Map<string, Letter>();
  /** When the newest mail from before the test came, by the mailbox's own clock. */
  #sinceMs = Number.POSITIVE_INFINITY;
  /** Why that is not known. */
  #problem = '';

  constructor(mailbox: Mailbox, keeper: Keeper) {
    this.#keeper = keeper;
    this.#mailbox = mailbox;
    this.#mailpit = new Mailpit(mailbox, keeper);
  }

  #whyUnread(error: Error): string {
    const cause = whyFailed(error).replace(/^failed: /, '');
    return this.#keeper.redact(`the mailbox at ${display(this.#mailbox.url)} could not be read: ${cause}`);
  }

  /** For before the test's first step. */
  async begin(): Promise<void> {
    try {
      const [newest] = await this.#mailpit.list(undefined, AbortSignal.timeout(longestCallMs));
      this.#sinceMs = newest?.receivedAtMs ?? 0;
    } catch (error) {
      this.#problem = this.#whyUnread(error as Error);
    }
  }

  /** Only its tokens are secret, so that a report and a contract can still say where it leads. */
  #asTemplate(url: string): string {
    const [origin = ''] = /^https?:\/\/[^/?#]*/i.exec(url) ?? [];
    const parts = url.slice(origin.length).split(/(%[\da-f]{2}|[/?#&=])/i);
    const isToken = (part: string): boolean =>
      looksGenerated(part) || part.length > longestPlainPart || /^\d{6,}$/.test(part);
    return (
      literal(origin) + parts.map((part) => (isToken(part) ? this.#keeper.found.keep(part) : literal(part))).join('')
    );
  }

  #take({ id, subject }: Envelope, { text, links }: Letter, { follow, code }: Email): Received {
    this.#claimed.add(id);
    const name = `the email ${quote(withoutCodes(subject))}`;
    if (code) {
      const found = findCode(`${subject}\n${text}`, { ...code, after: display(code.after) });
      if (found.code === undefined) return { problem: `${name} ${found.lack.replace('"path" or ', '')}` };
      this.#keeper.keepSecret(`code.${code.variable}`, found.code);
    }
    if (follow === undefined) return {};
    const chosen = chooseLink(links, this.#keeper.reveal(follow));
    if (chosen.url !== undefined) return { link: this.#asTemplate(chosen.url) };
    return { [chosen.isAmbiguous ? 'problem' : 'lack']: `${name} ${chosen.why}` };
  }

  /** Answers with what the mailbox has instead, if the email has not come. */
  async #look(wanted: Email, signal: AbortSignal): Promise<Received | string> {
    const [to = '', subject = '', contains = ''] = [wanted.to, wanted.subject, wanted.contains].map((part) =>
      this.#keeper.reveal(part).trim(),
    );
    const fresh = (await this.#mailpit.list(to, signal)).filter(
      ({ id, receivedAtMs, recipients }) =>
        receivedAtMs > this.#sinceMs && recipients.includes(to.toLowerCase()) && !this.#claimed.has(id),
    );
    const titled = fresh.filter((envelope) => !subject || containsWords(envelope.subject, subject));
    for (const envelope of titled) {
      const letter = this.#letters.get(envelope.id) ?? (await readBody(await this.#mailpit.read(envelope.id, signal)));
      this.#letters.set(envelope.id, letter);
      if (!contains || containsWords(letter.text, contains)) return this.#take(envelope, letter, wanted);
    }
    const subjects = fresh.slice(0, 5).map((envelope) => quote(withoutCodes(envelope.subject)));
    if (titled[0]) return `the email ${quote(withoutCodes(titled[0].subject))} lacks ${quote(contains)}`;
    return `no email ${subject && `titled ${quote(subject)} `}came to ${to}${fresh[0] ? `, only ${subjects.join(', ')}` : ''}`;
  }

  async receive(wanted: Email, signal: AbortSignal): Promise<Received> {
    if (this.#problem) return { problem: this.#problem };
    for (const endsAtMs = Date.now() + wanted.waitMs; ; await sleep(askEveryMs, undefined, { signal })) {
      const isLast = Date.now() >= endsAtMs;
      const seen = await this.#look(wanted, AbortSignal.any([signal, AbortSignal.timeout(longestCallMs)])).catch(
        (error: Error): Received | string => (isLast ? { problem: this.#whyUnread(error) } : ''),
      );
      if (typeof seen === 'string' && !isLast) continue;
      const { problem = '', lack = '', link } = typeof seen === 'string' ? ({ lack: seen } as Received) : seen;
      return { problem: this.#keeper.redact(problem), lack: this.#keeper.redact(lack), link };
    }
  }
}
