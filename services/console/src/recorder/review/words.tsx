import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useUnsaved } from '../../ui/unsaved.ts';

interface WordsProps {
  label: string;
  value: string;
  className?: string;
  placeholder?: string;
  maxLength: number;
  readOnly?: boolean;
  /** Otherwise emptying it changes nothing. */
  mayBeEmpty?: boolean;
  /** `isLeaving` if the page is going, and can ask nothing. */
  onCommit(value: string, isLeaving: boolean): void;
}

/** Text that is edited in place. Enter or leaving it keeps the change, and Escape drops it. */
export function Words({ label, value, className = '', mayBeEmpty, onCommit, ...rest }: WordsProps): ReactNode {
  const [edited, setEdited] = useState<string>();
  useUnsaved(edited !== undefined);
  // As when someone else approves the test in mid-sentence.
  if (rest.readOnly && edited !== undefined) setEdited(undefined);
  function commit(isLeaving = false): void {
    const text = edited?.replace(/\s+/g, ' ').trim() ?? value;
    setEdited(undefined);
    if (text !== value && (text || mayBeEmpty)) onCommit(text, isLeaving);
  }
  // The browser's Back button takes the page away with no blur.
  const onRemoval = useEffectEvent(commit);
  useEffect(() => () => onRemoval(true), []);
  return (
    <textarea
      className={`rec-words ${className}`}
      aria-label={label}
      rows={1}
      value={edited ?? value}
      onChange={(event) => setEdited(event.target.value)}
      onBlur={() => commit()}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setEdited(undefined);
        if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        commit();
      }}
      {...rest}
    />
  );
}
