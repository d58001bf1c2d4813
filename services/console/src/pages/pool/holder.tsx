import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { runPage } from '../../shell/addresses.ts';
import { none } from '../../ui/figures.tsx';

/** A test holds things as PROJECT.RUN/POSITION, and may be another project's. */
export function Holder({ holder }: { holder: string }): ReactNode {
  const [, run, project, position] = /^(([a-z\d-]+)\..+)\/(\d+)$/.exec(holder) ?? [];
  if (!run) return holder || none;
  return (
    <Link className="link" href={`~/console/${project}${runPage(run, Number(position))}`}>
      A test of {project}
    </Link>
  );
}
