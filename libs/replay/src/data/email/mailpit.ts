// The part of Mailpit's HTTP API that reads mail.
import { create } from '@bufbuild/protobuf';
import { DataRequestSchema, type Mailbox } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import * as z from 'zod';
import { fetchRevealed, type Revealer } from '../http-request.ts';

const recipients = z.array(z.object({ Address: z.string() })).nullish();
const listing = z.object({
  messages: z.array(
    z.object({
      ID: z.string(),
      Subject: z.string(),
      Created: z.string(),
      To: recipients,
      Cc: recipients,
      Bcc: recipients,
    }),
  ),
});
const content = z.object({ Text: z.string(), HTML: z.string() });

export interface Envelope {
  id: string;
  subject: string;
  /** By the mailbox's clock. */
  receivedAtMs: number;
  recipients: string[];
}

export interface Body {
  text: string;
  html: string;
}

const mostListed = 200;

export class Mailpit {
  readonly #mailbox: Mailbox;
  readonly #revealer: Revealer;

  constructor(mailbox: Mailbox, revealer: Revealer) {
    this.#mailbox = mailbox;
    this.#revealer = revealer;
  }

  async #get<Reply>(path: string, format: z.ZodType<Reply>, signal: AbortSignal): Promise<Reply> {
    const url = `${this.#mailbox.url.replace(/\/+$/, '')}/api/v1/${literal(path)}`;
    const request = create(DataRequestSchema, { method: 'GET', url, headers: this.#mailbox.headers });
    const response = await fetchRevealed(this.#revealer, request, signal);
    const reply = format.safeParse(await response?.json().catch(() => undefined));
    if (!response?.ok) throw new Error(`it answered ${response?.status}`);
    if (!reply.success) throw new Error('it does not answer as Mailpit does');
    return reply.data;
  }

  /** Newest first. A search also finds longer addresses that hold the one given. */
  async list(address: string | undefined, signal: AbortSignal): Promise<Envelope[]> {
    const query = new URLSearchParams({ query: `addressed:"${address}"`, limit: String(mostListed) });
    const { messages } = await this.#get(address ? `search?${query}` : 'messages?limit=1', listing, signal);
    return messages.map(({ ID, Subject, Created, To, Cc, Bcc }) => ({
      id: ID,
      subject: Subject,
      receivedAtMs: Date.parse(Created),
      recipients: [To, Cc, Bcc].flatMap((some) => some ?? []).map(({ Address }) => Address.toLowerCase()),
    }));
  }

  async read(id: string, signal: AbortSignal): Promise<Body> {
    const { Text, HTML } = await this.#get(`message/${encodeURIComponent(id)}`, content, signal);
    return { text: Text, html: HTML };
  }
}
