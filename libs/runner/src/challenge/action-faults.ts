// Faults in what an action does: its control is dead, or its writes are refused or lost.
import type { PassingReply, PassingRequest } from '@qa-agent/devices';
import { ActionKind } from '@qa-agent/proto';
import { containsWords, quote } from '@qa-agent/screen';
import { signOf, written } from './advice.ts';
import { type Fault, general, type Mischief, type Situation } from './fault.ts';
import type { Replay } from './replayer.ts';
import { edited, headerOf, readReply } from './reply-text.ts';
import { type Deed, isWriteOf } from './survey.ts';

const presses = [
  ActionKind.TAP,
  ActionKind.DOUBLE_TAP,
  ActionKind.LONG_PRESS,
  ActionKind.RIGHT_CLICK,
  ActionKind.PRESS,
  ActionKind.DRAG,
];
const refusal = 422;

const writesInWords = ({ writes }: Deed): string => writes.map(({ operation }) => operation).join(' and ');

function recordedReply({ moment, writes }: Deed, request: PassingRequest, now: Situation): PassingReply | undefined {
  if (now.moments.at(-1) !== moment.id) return undefined;
  return writes.find(({ operation }) => isWriteOf(operation, request, now.unique))?.exchange.reply;
}

export function deadControl(deed: Deed, { unique }: Replay): Fault[] {
  const { record, moment } = deed;
  const { changed, sent = [] } = record.effect ?? {};
  // What has no effect anyway is the same when dead.
  if (!presses.includes(record.action?.kind ?? ActionKind.WAIT) || !(changed || sent.length > 0)) return [];
  const sign = signOf(deed);
  return [
    {
      kind: 'dead-control',
      text: general(`${record.description} does nothing`, unique),
      step: moment.step,
      advice: sign
        ? `after it, add ${written(sign, unique)}`
        : 'after it, check what it changes, or remove the action if nothing needs it',
      subjects: [],
      begin: () => ({ swallows: (id) => id === moment.id }),
    },
  ];
}

export function refusedWrite(deed: Deed, { unique }: Replay): Fault[] {
  if (deed.writes.length === 0) return [];
  const onRequest: Mischief['onRequest'] = (request, now) => {
    const cors = recordedReply(deed, request, now)?.headers.filter(({ name }) => /^access-control-/i.test(name));
    const headers = cors && [...cors, { name: 'content-type', value: 'application/json' }];
    return headers && { status: refusal, headers, body: Buffer.from('{"error":"Refused"}') };
  };
  const sign = signOf(deed);
  return [
    {
      kind: 'refused-write',
      text: general(`${writesInWords(deed)} is refused after ${deed.record.description}`, unique),
      step: deed.moment.step,
      advice: `after it, add ${sign ? written(sign, unique) : 'a check of its outcome'}`,
      subjects: [],
      begin: () => ({ onRequest }),
    },
  ];
}

/** Later writes replace or remove all that this action stored, as they do a draft, so nothing can show its loss. */
function isOverwritten({ writes }: Deed, later: Deed[]): boolean {
  const replaced = later
    .flatMap((deed) => deed.writes.map(({ exchange }) => exchange.request))
    .flatMap(({ method, url }) => (method === 'PUT' || method === 'DELETE' ? url : []));
  return writes.every(({ exchange: { request } }) => request.method === 'PUT' && replaced.includes(request.url));
}

function adviceOnLoss(deed: Deed, unique: string, leftOver: string | undefined): string {
  const sign = signOf(deed);
  const check = sign ? written(sign, unique) : 'a check of what it changed';
  return leftOver
    ? `the server had ${quote(leftOver)} from an earlier run, so put \${unique} in it or reset the data in \`setup\`, and read it back with ${check}`
    : `read it back from the server: \`reload\`, or open a page that shows it, then ${check}`;
}

/** The write is answered with the clean replay's reply, as it would read in this one. */
function losing(deed: Deed, recorded: string): Mischief {
  let hasFlash = false;
  return {
    onRequest(request, now): PassingReply | undefined {
      const reply = recordedReply(deed, request, now);
      if (!reply) return undefined;
      hasFlash ||= headerOf(reply, 'set-cookie') !== undefined;
      const renew = (text: string): string => text.replaceAll(recorded, now.unique);
      return {
        status: reply.status,
        headers: reply.headers.map(({ name, value }) => ({ name, value: renew(value) })),
        // Latin-1 keeps every byte, whatever the encoding.
        body: reply.body && Buffer.from(renew(Buffer.from(reply.body).toString('latin1')), 'latin1'),
      };
    },
    // A signed cookie may carry the next page's "… was added", with the clean replay's value in it.
    onReply({ kind }, reply, { unique }): string | undefined {
      const page = hasFlash && kind === 'page' ? readReply(reply) : undefined;
      const stale = page?.values.filter(({ isNotice, text }) => isNotice && text.includes(recorded)) ?? [];
      const edits = stale.map((value) => ({ ...value, text: value.write(value.text.replaceAll(recorded, unique)) }));
      return page && edits.length > 0 ? edited(page.source, edits) : undefined;
    },
  };
}

/** A sign-in is left out: the recorded reply would hand over a session that works. */
export function lostWrite(deed: Deed, later: Deed[], { unique }: Replay): Fault[] {
  if (deed.writes.length === 0 || deed.isSignIn || isOverwritten(deed, later)) return [];
  const loss = `${writesInWords(deed)} is answered as a success but never reaches the server`;
  const fault: Fault = {
    kind: 'lost-write',
    text: general(`${loss}, after ${deed.record.description}`, unique),
    step: deed.moment.step,
    advice: adviceOnLoss(deed, unique, undefined),
    subjects: deed.values.map((value) => general(value, unique)),
    begin(): Mischief {
      const mischief = losing(deed, unique);
      return {
        ...mischief,
        onReply(request, reply, now): string | undefined {
          // The server never got this value, so where it has it all the same, no check could tell.
          const stored = readReply(reply)?.values.filter(({ isNotice }) => !isNotice) ?? [];
          const [value = ''] = deed.typed.filter((one) => !one.includes(unique));
          const isAfter = now.moments.includes(deed.moment.id);
          if (isAfter && stored.some(({ text }) => containsWords(text, value)))
            fault.advice = adviceOnLoss(deed, unique, value);
          return mischief.onReply?.(request, reply, now);
        },
      };
    },
  };
  return [fault];
}
