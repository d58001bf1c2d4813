// Filters live in the address, so that a view can be shared and survives going back.
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';

/** `Value` is what the page offers. The gateway refuses any other that is typed into the address. */
export function useParameter<Value extends string | undefined = string>(
  name: string,
  fallback = '',
): [NonNullable<Value>, (value: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  function set(value: string): void {
    const next = new URLSearchParams(location.search);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParameters(next, { replace: true });
  }
  return [(parameters.get(name) ?? fallback) as NonNullable<Value>, set];
}

/** `value`, once it has stopped changing. */
export function useSettled<Value>(value: Value, ms = 300): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}

interface TabsProps {
  label: string;
  /** Each is a value and its label. */
  options: [string, string][];
  value: string;
  onChange(value: string): void;
}

export function Tabs({ label, options, value, onChange }: TabsProps): ReactNode {
  return (
    <fieldset className="tabs" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function SearchBox({ label, value, onChange }: Omit<TabsProps, 'options'>): ReactNode {
  return (
    <div className="search-box">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
