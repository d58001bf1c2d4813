import type { Rect, ScreenRef } from '@qa-agent/proto';
import { type CSSProperties, type ReactNode, useContext, useState } from 'react';
import { Choices } from './choices.tsx';
import { EvidenceContext } from './evidence.ts';

interface Props {
  screen: ScreenRef | undefined;
  /** In the units of `screen`. */
  target?: Rect;
  /** What an audit found, in the same units. */
  flaws?: Rect[];
  /** The screen that an action led to. */
  after?: ScreenRef;
}

const moments = [
  { value: 'before', label: 'Before' },
  { value: 'after', label: 'After' },
] as const;

function targetStyle(target: Rect, { width, height }: ScreenRef): CSSProperties {
  const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`;
  return {
    left: percent(target.x, width),
    top: percent(target.y, height),
    width: percent(target.width, width),
    height: percent(target.height, height),
  };
}

export function Screenshot({ screen, target, flaws = [], after }: Props): ReactNode {
  const { screenshotUrl } = useContext(EvidenceContext);
  const beforeUrl = screen && screenshotUrl(screen.screenshotKey);
  const afterUrl = after && screenshotUrl(after.screenshotKey);
  const [moment, setMoment] = useState<'before' | 'after'>(beforeUrl ? 'before' : 'after');
  const [lostUrl, setLostUrl] = useState<string>();
  const [shown, url] = moment === 'before' ? [screen, beforeUrl] : [after, afterUrl];
  if (!shown || !url) return null;
  const { width, height } = shown;
  const marked = moment === 'before' && target !== undefined && width > 0 && height > 0;
  const subject = moment === 'after' ? 'The screen after the action' : 'The screen';
  return (
    <figure className={height > width ? 'shot portrait' : 'shot'}>
      {url === lostUrl ? (
        <p className="muted">The screenshot is missing from the run's folder.</p>
      ) : (
        <a href={url} target="_blank" rel="noreferrer">
          <img
            src={url}
            alt={marked ? `${subject}, with the target marked` : subject}
            width={width || undefined}
            height={height || undefined}
            loading="lazy"
            onError={() => setLostUrl(url)}
          />
          {marked && <span className="target" style={targetStyle(target, shown)} />}
          {flaws.map((flaw) => (
            <span key={`${flaw.x},${flaw.y}`} className="flaw" style={targetStyle(flaw, shown)} />
          ))}
        </a>
      )}
      <figcaption>
        <span title={shown.url}>{shown.url}</span>
        {afterUrl && <Choices options={beforeUrl ? moments : moments.slice(1)} chosen={moment} onChoose={setMoment} />}
      </figcaption>
    </figure>
  );
}
