// Video is recorded only while a bug is confirmed. Every other test is played back from its screenshots.
import type { Bug, Rect, ScreenRef, TestResult } from '@qa-agent/proto';
import { EvidenceContext, Screenshot } from '@qa-agent/report/timeline';
import { Film, Pause, Play } from 'lucide-react';
import { type ReactNode, useContext, useEffect, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';

interface Frame {
  step: string;
  caption: string;
  screen?: ScreenRef;
  target?: Rect;
}

const frameMs = 1100;

export function framesOf({ steps }: Pick<TestResult, 'steps'>): Frame[] {
  return steps
    .flatMap(({ text: step, actions, check, screen, reason }): Frame[] => [
      ...actions.map(({ description, before, bounds }) => ({
        step,
        caption: description,
        screen: before,
        target: bounds,
      })),
      { step, caption: reason || 'Done', screen: screen ?? check?.screen ?? actions.at(-1)?.after },
    ])
    .filter(({ screen }) => screen?.screenshotKey);
}

export function BugVideo({ bug }: { bug: Bug }): ReactNode {
  const { screenshotUrl } = useContext(EvidenceContext);
  const video = bug.attachments.find(({ name }) => /^video\.\w+$|\.(mp4|webm)$/.test(name));
  if (!video) return null;
  const shared = { className: 'video', src: screenshotUrl(video.key) };
  return (
    <Card title={video.caption} about={bug.title}>
      {/* A browser's recording is an animated picture. */}
      {/\.(webp|gif)$/.test(video.name) ? (
        <img {...shared} alt={video.caption} />
      ) : (
        <video {...shared} aria-label={video.caption} controls muted preload="metadata" />
      )}
    </Card>
  );
}

export function Playback({ test }: { test: TestResult }): ReactNode {
  const frames = framesOf(test);
  const [at, setAt] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const last = frames.length - 1;
  const isPlaying = wantsPlay && at < last;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setAt(at + 1), frameMs) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, at]);
  function toggle(): void {
    if (at >= last) setAt(0);
    setWantsPlay(!isPlaying);
  }
  const frame = frames[at];
  return (
    <>
      {frame ? (
        <Card title={frame.step} about={frame.caption}>
          <div className="player">
            <Button icon={isPlaying ? Pause : Play} onClick={toggle}>
              {isPlaying ? 'Pause' : 'Play'}
            </Button>
            <input
              type="range"
              aria-label="Screen"
              max={last}
              value={at}
              onChange={(event) => setAt(Number(event.target.value))}
            />
            <span className="time">
              {at + 1} of {frames.length}
            </span>
          </div>
          <Screenshot screen={frame.screen} target={frame.target} />
        </Card>
      ) : (
        <Card flush>
          <Empty icon={Film} title="This test has no screens" />
        </Card>
      )}
      {[...test.bugs, ...test.suspicions].map((bug) => (
        <BugVideo key={bug.id} bug={bug} />
      ))}
    </>
  );
}
