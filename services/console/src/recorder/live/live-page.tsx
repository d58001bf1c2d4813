import { ActionKind, type Draft } from '@qa-agent/proto';
import { useMutation } from '@tanstack/react-query';
import {
  ArrowLeft,
  CircleCheck,
  Crosshair,
  KeyRound,
  List,
  LoaderCircle,
  type LucideIcon,
  MousePointer2,
  Square,
  TextSearch,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card, Notice, Page } from '../../ui/page.tsx';
import { Loading } from '../../ui/states.tsx';
import { DiscardButton } from '../discard-button.tsx';
import { StateBadge, startOf } from '../start-page.tsx';
import { useSurroundings } from '../studio.ts';
import { acting, type Mode, type Spot, takesFile } from './pointing.ts';
import { checking, NativeDialog, type Question, QuestionDialog } from './questions.tsx';
import { Stage } from './stage.tsx';
import { type Input, useDevice } from './use-device.ts';
import { useKeyboard } from './use-keyboard.ts';

const modes: { mode: Mode; label: string; icon: LucideIcon; help: string }[] = [
  {
    mode: 'use',
    label: 'Use',
    icon: MousePointer2,
    help: 'Click, type and scroll as you would in the app. Shift+Escape takes the keyboard back.',
  },
  { mode: 'check', label: 'Check', icon: CircleCheck, help: 'Point at the text or control that shows that it worked.' },
  {
    mode: 'hotspot',
    label: 'Hotspot',
    icon: Crosshair,
    help: 'Point at a place on a canvas or a map, to give it a name.',
  },
];

function Events({ events }: { events: string[] }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (events.length > 0) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [events.length]);
  return (
    <Card title="Recorded so far" about={events.length === 0 ? 'Nothing yet. You can tidy up afterwards.' : undefined}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ol className="rec-events" ref={list} tabIndex={0} aria-label="Recorded so far" aria-live="polite">
        {[...events.entries()].map(([position, event]) => (
          <li key={position}>{event}</li>
        ))}
      </ol>
    </Card>
  );
}

export function LivePage({ draft, onDraft }: { draft: Draft; onDraft(draft: Draft | undefined): void }): ReactNode {
  const [{ studio }, { id, onPhone }] = [useSurroundings(), draft];
  const device = useDevice(id, () => onDraft(undefined));
  const screen = device.frame?.screen;
  const keyboard = useKeyboard(device, screen);
  const [[mode, setMode], [question, setQuestion]] = [useState<Mode>('use'), useState<Question>()];
  const [keys, tools] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  const finish = useMutation({
    mutationFn: () => device.drained().then(() => studio.finishDraft({ id })),
    onSuccess: (finished) => onDraft(finished.draft),
  });
  const isFree = screen !== undefined && !question && !screen.nativeDialog;
  useEffect(() => {
    if (isFree) keys.current?.focus({ preventScroll: true });
  }, [isFree, keys]);

  function send(input: Input): void {
    keyboard.commit();
    device.send(input);
    setQuestion(undefined);
    setMode('use');
  }
  function choose(next: Mode): void {
    keyboard.commit();
    setMode(next);
  }
  function pick(spot: Spot): void {
    if (mode === 'check' && screen) send(checking(screen, spot));
    else setQuestion({ about: mode === 'hotspot' ? 'hotspot' : takesFile(spot.element) ? 'file' : 'option', spot });
  }
  function end(): void {
    keyboard.commit();
    finish.mutate();
  }
  function toggleSecret(): void {
    keyboard.toggleSecret();
    keys.current?.focus();
  }

  const actions = (
    <>
      <DiscardButton draft={draft} />
      <Button kind="primary" icon={Square} busy={finish.isPending} onClick={end}>
        Finish and review
      </Button>
    </>
  );
  const problem = finish.error?.message || device.trouble;
  return (
    <Page title="Record a test" status={<StateBadge state={draft.state} />} about={startOf(draft)} actions={actions}>
      {problem && <Notice tone="failed">{problem}</Notice>}
      <div className="rec-live">
        <section className="card rec-device" aria-label="The device" aria-busy={device.isBusy || !screen}>
          <div className="row rec-tools" ref={tools}>
            <IconButton
              icon={ArrowLeft}
              label="Go back"
              repeats
              onClick={() => screen && send(acting(screen, ActionKind.BACK))}
            />
            <button
              type="button"
              className="rec-address"
              title="Open an address"
              onClick={() => setQuestion({ about: 'address' })}
            >
              <span>{screen?.url || 'Open an address'}</span>
              {device.isBusy && <LoaderCircle className="spin" />}
            </button>
            {modes.map(({ mode: own, label, icon }) => (
              <Button key={own} icon={icon} aria-pressed={mode === own} onClick={() => choose(own)}>
                {label}
              </Button>
            ))}
            <IconButton
              icon={TextSearch}
              label="Check a text or the address"
              onClick={() => setQuestion({ about: 'text' })}
            />
            <IconButton
              icon={List}
              label="Choose an element from a list"
              onClick={() => setQuestion({ about: 'element' })}
            />
            <IconButton
              icon={KeyRound}
              label="Keep this field's text as a secret"
              aria-pressed={keyboard.isSecret}
              disabled={!keyboard.field}
              onClick={toggleSecret}
            />
          </div>
          <div className="rec-well">
            {screen ? (
              <Stage
                {...{ device, keyboard, screen, mode, onPhone, keys }}
                onPick={pick}
                onLeave={() => tools.current?.querySelector('button')?.focus()}
              />
            ) : (
              <Loading />
            )}
            {screen?.nativeDialog && <NativeDialog key={screen.elements.at(-1)?.ref} screen={screen} onInput={send} />}
          </div>
          <p className={`rec-help ${device.notice ? 'is-notice' : ''}`} role="status">
            {device.notice || modes.find((one) => one.mode === mode)?.help}
          </p>
        </section>
        <Events events={device.frame?.events ?? []} />
      </div>
      {screen && question && (
        <QuestionDialog key={question.about} question={question} screen={screen} onInput={send} onAsk={setQuestion} />
      )}
    </Page>
  );
}
