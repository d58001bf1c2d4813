import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { IconButton } from './button.tsx';

interface Toast {
  text: string;
  tone: 'passed' | 'failed';
  atMs: number;
}

const shownForMs = { passed: 4000, failed: 12_000 };
let current: Toast | undefined;
let notify = (): void => undefined;

function show(next: Toast | undefined): void {
  current = next;
  notify();
}

export function toast(text: string, tone: Toast['tone'] = 'passed'): void {
  const mine = { text, tone, atMs: Date.now() };
  show(mine);
  setTimeout(() => current === mine && show(undefined), shownForMs[tone]);
}

/** An error is about the page on which it came. A new one stays, since the click that left the page may have caused it. */
export function dropErrorToast(): void {
  if (current?.tone === 'failed' && Date.now() - current.atMs > 2000) show(undefined);
}

function subscribe(listener: () => void): () => void {
  notify = listener;
  return () => undefined;
}

export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => current);
  return (
    <div className="toasts" role="status">
      {shown && (
        <div className={`toast ${shown.tone}`}>
          {shown.tone === 'passed' ? <CircleCheck /> : <CircleAlert />}
          <p>{shown.text}</p>
          <IconButton icon={X} label="Close the message" onClick={() => show(undefined)} />
        </div>
      )}
    </div>
  );
}
