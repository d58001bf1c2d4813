import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import { Button, IconButton } from './button.tsx';
import { Notice } from './page.tsx';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  value: string;
  onChange(value: string): void;
}

type TextFieldProps = FieldProps & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

function Labelled({
  id,
  label,
  hint,
  children,
}: {
  id: string;
  label: string;
  hint?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextField({ label, hint, onChange, ...rest }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint}>
      <input
        id={id}
        className="input"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </Labelled>
  );
}

/** `options` are labels by value. */
export function SelectField({
  label,
  hint,
  value,
  onChange,
  options,
}: FieldProps & { options: Record<string, string> }): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint}>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value)}>
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

interface DialogProps {
  title: string;
  /** The label of the button that submits it. */
  submit: string;
  danger?: boolean;
  busy?: boolean;
  /** Closes it. */
  finished?: boolean;
  error?: Error | null;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A form in a modal dialog, which is open for as long as it is rendered. */
export function Dialog({
  title,
  submit,
  danger,
  busy,
  finished,
  error,
  onSubmit,
  onClose,
  children,
}: DialogProps): ReactNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useEffect(() => (finished ? dialog.current?.close() : dialog.current?.showModal()), [dialog, finished]);
  // Closing it natively gives the focus back to whatever opened it.
  const close = (): void => dialog.current?.close();
  return (
    <dialog className="dialog" ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        {error && <Notice tone="failed">{error.message}</Notice>}
        <div className="row is-end">
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" kind={danger ? 'danger' : 'primary'} busy={busy}>
            {submit}
          </Button>
        </div>
        <IconButton icon={X} label="Close" onClick={close} />
      </form>
    </dialog>
  );
}
