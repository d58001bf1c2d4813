import { type ActionRecord, type LoggedCall, Noise } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { countOf, formatDuration } from '../wording.ts';
import { Disclosure } from './disclosure.tsx';
import { Fields } from './labelled-text.tsx';

const asides: Partial<Record<Noise, string>> = {
  [Noise.THIRD_PARTY]: 'third party',
  [Noise.TELEMETRY]: 'telemetry',
  [Noise.BACKGROUND]: 'background',
  [Noise.RETRIED]: 'retried',
  [Noise.STAGED]: 'mocked or expected',
};

const hasFailed = ({ status, failure, pending }: LoggedCall): boolean => status >= 400 || failure !== '' || pending;

function Request({ call, startedAtMs }: { call: LoggedCall; startedAtMs: number }): ReactNode {
  const { method, url, status, failure, pending, noise, durationMs, bodyShape, replyShape } = call;
  const tint = noise ? 'skipped' : hasFailed(call) ? 'failed' : 'passed';
  const start = `+${formatDuration(Math.max(0, call.startedAtMs - startedAtMs))}`;
  return (
    <li>
      <p>
        <span className={`badge ${tint}`}>{status || failure || (pending ? 'no answer' : 'cancelled')}</span>
        <code>
          {method} {url}
        </code>
        <span className="time">
          {[asides[noise], start, !pending && `took ${formatDuration(durationMs)}`].filter(Boolean).join(', ')}
        </span>
      </p>
      <Fields fields={{ Body: bodyShape, Reply: replyShape }} />
    </li>
  );
}

type Logged = Pick<ActionRecord, 'requests' | 'console' | 'startedAtMs'>;

/** What the device logged from an action until the next, or before the first. */
export function Traffic({ of: { requests, console, startedAtMs } }: { of: Logged }): ReactNode {
  return (
    <>
      {requests.length > 0 && (
        <Disclosure
          className="traffic"
          summary={countOf(requests.length, 'request')}
          startsOpen={requests.some((call) => !call.noise && (hasFailed(call) || call.bodyShape))}
        >
          <ul>
            {requests.map((call, index) => (
              <Request key={index} call={call} startedAtMs={startedAtMs} />
            ))}
          </ul>
        </Disclosure>
      )}
      {console.length > 0 && (
        <Disclosure
          className="traffic"
          summary={countOf(console.length, 'console line')}
          startsOpen={console.some(({ level }) => level === 'error')}
        >
          <ul>
            {console.map(({ level, text }, index) => (
              <li key={index}>
                <p>
                  <span className={`badge ${{ error: 'failed', warning: 'inconclusive' }[level] ?? 'skipped'}`}>
                    {level}
                  </span>
                  <code>{text}</code>
                </p>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  );
}
