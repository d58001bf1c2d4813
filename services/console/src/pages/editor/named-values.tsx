import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { type NamedValue, newId } from './draft.ts';

interface Props {
  /** What one of them is called, such as "variable". */
  noun: string;
  values: NamedValue[];
  onChange(values: NamedValue[]): void;
}

export function NamedValues({ noun, values, onChange }: Props): ReactNode {
  const change = (id: number, fields: Partial<NamedValue>): void =>
    onChange(values.map((each) => (each.id === id ? { ...each, ...fields } : each)));
  return (
    <div className="named-values">
      {values.map(({ id, name, value }, index) => (
        <div key={id}>
          <input
            className="input"
            aria-label={`Name of ${noun} ${index + 1}`}
            placeholder="Name"
            value={name}
            onChange={(event) => change(id, { name: event.target.value })}
          />
          <input
            className="input"
            aria-label={`Value of ${noun} ${index + 1}`}
            placeholder="Value"
            value={value}
            onChange={(event) => change(id, { value: event.target.value })}
          />
          <IconButton
            icon={X}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(values.filter((each) => each.id !== id))}
          />
        </div>
      ))}
      <Button kind="quiet" icon={Plus} onClick={() => onChange([...values, { id: newId(), name: '', value: '' }])}>
        Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
      </Button>
    </div>
  );
}
