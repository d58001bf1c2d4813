import type { Healing } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { Comparison } from './labelled-text.tsx';
import { Moment } from './moment.tsx';

function numbered(lines: string[]): string {
  return lines.map((line, index) => (lines.length > 1 ? `${index + 1}. ${line}` : line)).join('\n');
}

export function HealingMoment({ healing, healed }: { healing: Healing; healed: boolean }): ReactNode {
  const { miss, before, after, changedCheck } = healing;
  const label = changedCheck ? 'Changed check' : 'Healed';
  return (
    <Moment tint="healed" label={healed ? label : 'Not healed'} screen={miss?.screen}>
      <h4>{miss?.message || 'What this step remembered no longer holds.'}</h4>
      <Comparison sides={{ Before: numbered(before), After: numbered(after) }} />
    </Moment>
  );
}
