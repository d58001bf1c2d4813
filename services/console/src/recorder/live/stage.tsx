import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { placedAt } from '../../ui/placement.ts';
import { nameOf } from './pointing.ts';
import { type GestureOptions, useGestures } from './use-gestures.ts';

interface StageProps extends GestureOptions {
  keys: RefObject<HTMLTextAreaElement | null>;
  /** Takes the focus out of the app, where Tab cannot. */
  onLeave(): void;
}

const formats: Record<string, string> = { date: '2030-12-31', time: '14:30', 'datetime-local': '2030-12-31T14:30' };

/** The picture of the device, which takes the pointer and the keyboard. */
export function Stage({ keys, onLeave, ...options }: StageProps): ReactNode {
  const { device, keyboard, screen, mode } = options;
  const { over, handlers, onWheel } = useGestures(options);
  const surface = useRef<HTMLDivElement>(null);
  const wheel = useEffectEvent(onWheel);
  // React's own listener is passive, and could not keep the page around the picture from scrolling.
  useEffect(() => {
    const stop = new AbortController();
    surface.current?.addEventListener('wheel', wheel, { passive: false, signal: stop.signal });
    return () => stop.abort();
  }, []);

  const field = mode === 'use' ? keyboard.field : undefined;
  const marked = screen.elements.find(({ ref }, at) => at > 0 && ref === over?.element.ref);
  const ratio = screen.width / screen.height;
  return (
    <div
      className={`rec-stage is-${mode}`}
      style={{ aspectRatio: ratio, width: `min(100%, max(100dvh - 270px, 420px) * ${ratio})` }}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the box below, and the list of elements. */}
      <div
        className="rec-surface"
        ref={surface}
        {...handlers}
        onMouseDown={(event) => {
          event.preventDefault();
          keys.current?.focus({ preventScroll: true });
        }}
      >
        {device.picture && (
          <img src={device.picture} alt={`The app, showing ${screen.title || screen.url}`} draggable={false} />
        )}
        {screen.elements
          .filter(({ role }) => role === 'hotspot')
          .map(({ ref, bounds, name }) => (
            <span key={ref} className="rec-hotspot" style={placedAt(bounds, screen)} title={name} />
          ))}
        {marked && <span className="rec-mark" style={placedAt(marked.bounds, screen)} />}
      </div>
      <textarea
        ref={keys}
        className={`rec-keys ${field ? 'is-shown' : ''} ${keyboard.isHidden ? 'is-hidden' : ''}`}
        style={field && placedAt(field.bounds, screen)}
        aria-label={`Keys for the app${field ? `: ${nameOf(field)}` : ''}. Shift+Escape leaves.`}
        placeholder={keyboard.isSecret ? 'Kept as a secret' : (formats[field?.inputType ?? ''] ?? field?.placeholder)}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={keyboard.text}
        onChange={(event) => keyboard.onChange(event.target.value)}
        onKeyDown={(event) => (event.key === 'Escape' && event.shiftKey ? onLeave() : keyboard.onKeyDown(event))}
      />
    </div>
  );
}
