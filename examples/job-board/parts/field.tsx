import type { ReactElement, ReactNode } from 'react';

interface ControlProps {
  id: string;
  name: string;
  'aria-invalid'?: boolean;
  'aria-describedby'?: string;
}

interface FieldProps {
  name: string;
  label: string;
  error?: string;
  /** Draws the control, given the attributes that tie it to its label and its error. */
  children: (control: ControlProps) => ReactNode;
}

export function Field({ name, label, error, children }: FieldProps): ReactElement {
  const errorId = `${name}-error`;
  return (
    <div className="field">
      <label htmlFor={name}>{label}</label>
      {children({ id: name, name, ...(error ? { 'aria-invalid': true, 'aria-describedby': errorId } : {}) })}
      {error && (
        <p id={errorId} className="field-error">
          {error}
        </p>
      )}
    </div>
  );
}
