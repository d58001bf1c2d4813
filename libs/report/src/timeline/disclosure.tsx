import { type ReactNode, useState } from 'react';

interface Props {
  summary: ReactNode;
  className?: string;
  summaryClassName?: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Renders its content only while open, so that a long test costs one row a step. */
export function Disclosure({ summary, className, summaryClassName, startsOpen = false, children }: Props): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className={className} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={summaryClassName}>{summary}</summary>
      {open && children}
    </details>
  );
}
