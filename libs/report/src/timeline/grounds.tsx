import type { StepResult } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { besideComparison, type GroundName, textsOf } from '../grounds.ts';
import { stepVerdict } from '../outcome.ts';

/** Why the step got its verdict. Nothing for a run from before grounds were kept. */
export function Grounds({ step }: { step: StepResult }): ReactNode {
  const verdict = stepVerdict(step);
  const groups: [GroundName, string, string][] = [
    ['missing', 'What was missing', verdict === 'failed' ? 'failed' : 'inconclusive'],
    ['earned', verdict === 'passed' ? 'Why it passed' : 'What did go right', 'passed'],
    ['cleared', 'Different, but harmless', 'skipped'],
    ['accepted', 'What --accept found changed', 'healed'],
  ];
  const shown = (kind: GroundName): string[] =>
    textsOf(step, kind).flatMap((text) => besideComparison(text, step) || []);
  const filled = groups.filter(([kind]) => shown(kind).length > 0);
  if (filled.length === 0) return null;
  return (
    <dl className="grounds">
      {filled.map(([kind, title, tint]) => (
        <div key={kind} className={tint}>
          <dt>{title}</dt>
          {shown(kind).map((text) => (
            <dd key={text}>{text}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
