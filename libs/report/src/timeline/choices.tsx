import type { ReactNode } from 'react';

interface Props<Value extends string> {
  options: readonly { value: Value; label: string }[];
  chosen: Value | undefined;
  onChoose(value: NoInfer<Value>): void;
}

export function Choices<Value extends string>({ options, chosen, onChoose }: Props<Value>): ReactNode {
  return (
    <div className="choices">
      {options.map(({ value, label }) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {label}
        </button>
      ))}
    </div>
  );
}
