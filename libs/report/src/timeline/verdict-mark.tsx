import type { ReactNode } from 'react';
import type { StepVerdict } from '../outcome.ts';

// Each verdict has a shape of its own, for those who cannot tell the colours apart.
const shapes: Record<StepVerdict, string> = {
  passed: 'M6 10.3l2.8 2.8L14 7.5',
  failed: 'M7 7l6 6M13 7l-6 6',
  inconclusive: 'M7.6 7.6a2.4 2.4 0 1 1 3.6 2.1c-.8.5-1.2.8-1.2 1.5M10 14.6v.1',
  skipped: 'M6.5 10h7',
};

export function VerdictMark({ verdict }: { verdict: StepVerdict }): ReactNode {
  return (
    <svg className={`mark ${verdict}`} viewBox="0 0 20 20" role="img" aria-label={verdict}>
      <circle cx="10" cy="10" r="10" />
      <path d={shapes[verdict]} />
    </svg>
  );
}
