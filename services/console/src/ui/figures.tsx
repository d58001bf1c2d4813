import { versionOf } from '@qa-agent/api';
import type { BugPrecision, Ruling, Tally } from '@qa-agent/proto';
import { formatShare, VerdictMark } from '@qa-agent/report/timeline';
import { CircleDashed, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './page.tsx';

export const none = '—';
const verdicts = ['passed', 'failed', 'inconclusive'] as const;
const relative = new Intl.RelativeTimeFormat('en', { style: 'short' });
const absolute = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const units = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export const formatTime = (at: number | string): string => absolute.format(new Date(at));
export const formatCompact = (value: number): string => compact.format(value);
const shareOf = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined);
export const percent = (share: number | undefined | null): string =>
  typeof share === 'number' ? formatShare(share) : none;
export const endedOf = (tally?: Tally): number => (tally ? tally.passed + tally.failed + tally.inconclusive : 0);
export const passRate = (tally?: Tally): number | undefined => tally && shareOf(tally.passed, endedOf(tally));
export const replayShare = (tally?: Tally): number | undefined =>
  tally && shareOf(tally.memoryActions, tally.memoryActions + tally.plannerActions);
export const joined = (...parts: (string | false | undefined | null)[]): string => parts.filter(Boolean).join(' · ');

export function Ago({ at }: { at: number | string | null | undefined }): ReactNode {
  if (!at) return none;
  const date = new Date(at);
  const ms = date.getTime() - Date.now();
  const [unit, size] = units.find(([, length]) => Math.abs(ms) >= length) ?? [];
  return (
    <time dateTime={date.toISOString()} title={formatTime(at)}>
      {unit && size ? relative.format(Math.round(ms / size), unit) : 'just now'}
    </time>
  );
}

const tones: Record<Tone, string[]> = {
  passed: ['passed', 'free', 'accepted', 'connected', 'right', 'verified'],
  failed: ['failed', 'blocked', 'quarantined', 'rejected', 'confirmed', 'critical', 'wrong'],
  inconclusive: [
    'inconclusive',
    'overridden',
    'draining',
    'withheld',
    'resetting',
    'paused',
    'in maintenance',
    'major',
    'stale',
    'not approved',
    'not verified',
    'lacks a secret',
    'unsaved edits',
  ],
  learned: ['running', 'leased', 'pending'],
  healed: ['healed'],
  flaky: ['flaky'],
  skipped: [],
};

export function Status({ of: word }: { of: string }): ReactNode {
  return <Badge tone={(Object.keys(tones) as Tone[]).find((tone) => tones[tone].includes(word))}>{word}</Badge>;
}

/** A verdict, or queued or running. */
export function Mark({ status }: { status: string }): ReactNode {
  const verdict = verdicts.find((name) => name === status);
  if (verdict) return <VerdictMark verdict={verdict} />;
  const Icon = status === 'running' ? LoaderCircle : CircleDashed;
  return <Icon className={`waiting ${status === 'running' ? 'spin' : ''}`} role="img" aria-label={status} />;
}

/** Oldest on the left. Heights differ, for those who cannot tell the colours apart. */
export function Strip({ newestFirst }: { newestFirst: string[] }): ReactNode {
  if (newestFirst.length === 0) return <span className="muted">Not run yet</span>;
  const passed = newestFirst.filter((verdict) => verdict === 'passed').length;
  return (
    <span className="strip" role="img" aria-label={`${passed} of the last ${newestFirst.length} passed`}>
      {[...newestFirst.entries()].toReversed().map(([age, verdict]) => (
        <i key={age} className={verdict} title={verdict} />
      ))}
    </span>
  );
}

export function Stat({ label, value, children }: { label: string; value: string; children?: ReactNode }): ReactNode {
  return (
    <div className="card stat">
      <dt>{label}</dt>
      <dd>
        <b>{value}</b>
        <small>{children}</small>
      </dd>
    </div>
  );
}

export function PrecisionStat({ precision }: { precision?: BugPrecision }): ReactNode {
  const { confirmed = 0, dismissed = 0 } = precision ?? {};
  const decided = confirmed + dismissed;
  return (
    <Stat label="Bug precision" value={percent(shareOf(confirmed, decided))}>
      {decided > 0
        ? `${confirmed} of ${decided} reviewed were real, visual ones aside`
        : 'No reported bug is reviewed yet'}
    </Stat>
  );
}

export const versionOfRuling = (ruling?: Ruling): string =>
  versionOf({ decision: ruling?.decision, note: ruling?.note });

export function RulingLine({ ruling: { decision, by, note, atMs } }: { ruling: Ruling }): ReactNode {
  return (
    <p className="about">
      <Status of={decision} /> by {by}, <Ago at={atMs} />
      {note && `: ${note}`}
    </p>
  );
}
