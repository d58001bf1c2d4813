// Faults that keep a flow's write from storing what the flow asked for.
import { isDeepStrictEqual } from 'node:util';
import type { Changes } from './flows.ts';
import type { HealthyRun } from './healthy-run.ts';
import { type Choose, type Kind, type Plan, storedNothing, wasTampered, writeOf } from './kind.ts';
import type { Reply } from './proxy.ts';
import { refusal, statusInWords } from './replies.ts';
import { pixelPath, writeScript } from './write-script.ts';

function successOf(run: HealthyRun): Reply {
  const { status = 200, text, headers = {} } = writeOf(run)?.reply ?? {};
  return {
    status,
    text,
    headers: { 'content-type': headers['content-type'], etag: headers.etag, location: headers.location },
  };
}

function refused(run: HealthyRun, choose: Choose, delayMs: number): Plan | undefined {
  const [write, pattern] = [writeOf(run), run.flow.write];
  if (!write || !pattern) return undefined;
  const status = choose([0, 0, 400, 403, 409, 422, 429, 500, 500, 502, 503, 504]);
  const optimistic = write.role === 'data' && choose([true, false]);
  return {
    detail: `${statusInWords(status)} after ${delayMs} ms${optimistic ? ', while the page shows success' : ''}`,
    tampering: {
      script: optimistic ? writeScript(pattern, { pretend: successOf(run) }) : undefined,
      answer: (exchange) => (exchange.isWrite ? refusal(status, exchange) : undefined),
      delayMs: ({ isWrite }) => (isWrite ? delayMs : 0),
    },
    tookEffect: (attempt) => wasTampered(attempt) && storedNothing(attempt),
  };
}

const dropped: Kind = (run, choose) => {
  if (!run.flow.write) return undefined;
  const pretends = choose([true, true, false]);
  return {
    detail: pretends ? 'the page carries on as if it had been sent' : 'nothing happens',
    tampering: { script: writeScript(run.flow.write, { drop: true, pretend: pretends ? successOf(run) : undefined }) },
    tookEffect: (attempt) => attempt.exchanges.some(({ url }) => url === pixelPath) && storedNothing(attempt),
  };
};

const doubled: Kind = ({ flow, repeatStores, closingChecks }, choose) => {
  // Where the app ignores or refuses a repeat, sending one does no harm.
  if (!flow.write || Object.keys(repeatStores).length === 0) return undefined;
  // A flow that ends on its action may be over before a later copy is sent.
  const pauseMs = choose(closingChecks.length > 0 ? [0, 0, 50, 200, 600] : [0]);
  return {
    detail: `sent again after ${pauseMs} ms`,
    tampering: { script: writeScript(flow.write, { extraSends: 1, pauseMs }) },
    tookEffect: ({ changes }) => isDeepStrictEqual(changes, { ...flow.changes, ...repeatStores }),
    stores: repeatStores,
  };
};

const otherValue: Kind = (run, choose) => {
  const { write, changes } = run.flow;
  const { url = '', body = '' } = writeOf(run) ?? {};
  const stored = run.typed.filter((value) => JSON.stringify(changes).includes(value));
  const sent = stored.filter((value) => body.replaceAll('+', ' ').includes(value) && !url.includes(value));
  if (!write || sent.length === 0) return undefined;
  const value = choose(sent);
  const swapped = value.replace(/(?<=^.)(.)(.)/, '$2$1');
  const others = [value.slice(0, -1), value.slice(1), swapped, value.toUpperCase(), `${value} (copy)`, value + value];
  const other = choose([...others, 'undefined'].filter((one) => one !== value));
  const stores = JSON.parse(JSON.stringify(changes).replaceAll(value, other)) as Changes;
  return {
    detail: `"${other}" for "${value}"`,
    tampering: { script: writeScript(write, { replace: [value, other] }) },
    tookEffect: (attempt) => isDeepStrictEqual(attempt.changes, stores) && !isDeepStrictEqual(stores, changes),
    stores,
  };
};

export const writeFaults: Record<string, Kind> = {
  'write-refused': (run, choose) => refused(run, choose, 0),
  'write-refused-late': (run, choose) => refused(run, choose, choose([700, 1500, 2500, 4000, 6000])),
  'write-dropped': dropped,
  'write-doubled': doubled,
  'write-other-value': otherValue,
};
