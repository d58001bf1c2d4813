// Typing is edited here and sent as a field's whole text, which is how a test types. A secret is sent only when complete.
import { ActionKind, type Element, type Screen } from '@qa-agent/proto';
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { acting, isField, middleOf } from './pointing.ts';
import type { Device } from './use-device.ts';

interface Typing {
  text: string;
  isUnsent: boolean;
  /** Unknown for keys that came before the frame that shows where the focus went. */
  field: Element | undefined;
  /** Part of it has gone to that field, so the rest must too, wherever the focus is now. */
  isPinned?: boolean;
  isSecret?: boolean;
}

export interface Keyboard {
  field: Element | undefined;
  text: string;
  isSecret: boolean;
  /** The text must not be shown, because it is or may be a secret. */
  isHidden: boolean;
  onChange(text: string): void;
  onKeyDown(event: KeyboardEvent): void;
  toggleSecret(): void;
  /** Sends what is unsent. Call it before any other input, with the field that the input will focus. */
  commit(next?: Element): void;
}

const pauseMs = 500;
const pickers = /^(date|time|datetime-local|month|week|color|range)$/;
const modifierKeys = /^(Shift|Control|Alt|Meta|AltGraph|CapsLock|Dead|Process|Unidentified)$/;
const holdsSecret = (field?: Element): boolean =>
  field?.inputType === 'password' || !!field?.value.includes('${secret.');
const startingText = (field?: Element): string => (holdsSecret(field) ? '' : (field?.value ?? ''));

function chordOf({ key, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isShifted = shiftKey && (key.length > 1 || ctrlKey || metaKey);
  const held = [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', isShifted && 'Shift'];
  return [...held.filter(Boolean), key === ' ' ? 'Space' : key].join('+');
}

function leavesField({ key, shiftKey }: KeyboardEvent, text: string): boolean {
  if (key === 'ArrowUp' || key === 'ArrowDown') return !text.includes('\n');
  return key === 'Tab' || key === 'Escape' || (key === 'Enter' && !shiftKey);
}

export function useKeyboard({ isBusy, send }: Device, screen: Screen | undefined): Keyboard {
  const [typing, setTyping] = useState<Typing>();
  const focused = screen?.elements.findLast((element) => element.focused && isField(element));
  const known = isBusy ? undefined : focused;
  const field = typing?.isPinned ? typing.field : (known ?? typing?.field);
  const text = typing?.text ?? startingText(known);
  const isSecret = typing?.isSecret === true || holdsSecret(field) || holdsSecret(typing?.field);

  function sendText(): void {
    if (!typing?.isUnsent || !screen) return;
    const spot = typing.isPinned && typing.field ? middleOf(typing.field) : undefined;
    send(acting(screen, ActionKind.TYPE, spot, { value: typing.text, secret: isSecret }));
  }
  function commit(next?: Element): void {
    sendText();
    setTyping(next && { text: startingText(next), isUnsent: false, field: next });
  }

  // The app sees ordinary text at each pause, so that its suggestions can show.
  const onPause = useEffectEvent((): void => {
    if (!focused) commit();
    if (!focused || !typing || isSecret || pickers.test(focused.inputType)) return;
    sendText();
    setTyping({ ...typing, isUnsent: false, field, isPinned: true });
  });
  const hasMovedOn =
    typing && !typing.isUnsent && (focused?.ref !== typing.field?.ref || typing.isPinned) && !typing.isSecret;
  useEffect(() => {
    if (isBusy || !typing) return undefined;
    if (hasMovedOn) setTyping(undefined);
    const timer = typing.isUnsent ? setTimeout(onPause, pauseMs) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy, typing, hasMovedOn]);

  return {
    field,
    text,
    isSecret,
    isHidden: isSecret || !field,
    commit,
    onChange: (changed) => setTyping({ field, ...typing, text: changed, isUnsent: true }),
    toggleSecret: () => setTyping({ text, field, ...typing, isUnsent: text !== '', isSecret: !typing?.isSecret }),
    onKeyDown(event: KeyboardEvent): void {
      if (!screen || modifierKeys.test(event.key) || event.nativeEvent.isComposing) return;
      const mayBeText = field !== undefined || isBusy || typing !== undefined;
      if (mayBeText && !leavesField(event, text)) return;
      event.preventDefault();
      commit();
      send(acting(screen, ActionKind.PRESS, undefined, { value: chordOf(event) }));
    },
  };
}
