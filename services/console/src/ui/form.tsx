import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, type SyntheticEvent, useEffect, useId, useRef, useState } from 'react';
import { Button, IconButton } from './button.tsx';
import { problemWith } from './field-problems.ts';
import { Notice } from './page.tsx';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** What is wrong with it. */
  problem?: string;
  /** What its `pattern` allows, as "Must be letters." */
  rule?: string;
  required?: boolean;
  value: string;
  onChange(value: string): void;
}

type Control = HTMLInputElement | HTMLSelectElement;

interface ControlProps extends Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-invalid' | 'aria-describedby'> {
  value: string;
  onChange(event: SyntheticEvent<Control>): void;
  onInvalid(event: SyntheticEvent<Control>): void;
}

function Labelled(props: FieldProps & { children(control: ControlProps): ReactNode }): ReactNode {
  const { label, hint, rule, value, onChange, children } = props;
  const [id, [found, setFound]] = [useId(), useState<{ value: string; problem: string }>()];
  const problem = found?.value === value ? found.problem : props.problem;
  function onInvalid(event: SyntheticEvent<Control>): void {
    event.preventDefault();
    setFound({ value, problem: problemWith(event.currentTarget, rule) });
    event.currentTarget.form?.querySelector<Control>(':is(input, select):invalid')?.focus();
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({
        ...{ id, value, onInvalid, className: 'input' },
        'aria-invalid': problem ? true : undefined,
        'aria-describedby': problem || hint ? `${id}-about` : undefined,
        onChange: ({ currentTarget }) => onChange(currentTarget.value),
      })}
      {(problem || hint) && (
        <small key={problem} id={`${id}-about`} role={problem ? 'alert' : undefined}>
          {problem || hint}
        </small>
      )}
    </div>
  );
}

export function TextField(props: FieldProps & Omit<ComponentProps<'input'>, 'value' | 'onChange'>): ReactNode {
  const { label, hint, problem, rule, value, onChange, ...rest } = props;
  return (
    <Labelled {...{ label, hint, problem, rule, value, onChange }}>
      {(control) => <input {...control} {...rest} />}
    </Labelled>
  );
}

/** `options` are labels by value. */
export function SelectField({ options, ...field }: FieldProps & { options: Record<string, string> }): ReactNode {
  return (
    <Labelled {...field}>
      {(control) => (
        <select {...control} required={field.required}>
          {Object.entries(options).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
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
  /** Escape, which is often meant for a list of suggestions, then asks first. */
  isEdited?: boolean;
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
  isEdited,
  error,
  onSubmit,
  onClose,
  children,
}: DialogProps): ReactNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useEffect(() => (finished ? dialog.current?.close() : dialog.current?.showModal()), [dialog, finished]);
  // Closing it natively gives the focus back to whatever opened it.
  const close = (): void => dialog.current?.close();
  const [hasAsked, setAsked] = useState(false);
  function onEscape(event: SyntheticEvent): void {
    if (!isEdited || hasAsked) return;
    event.preventDefault();
    setAsked(!busy);
  }
  return (
    <dialog className="dialog" ref={dialog} aria-labelledby={id} onClose={onClose} onCancel={onEscape}>
      <form
        className="stack"
        onChange={() => setAsked(false)}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        {error && <Notice tone="failed">{error.message}</Notice>}
        {hasAsked && <Notice tone="inconclusive">This is not saved. Press Escape again to drop it.</Notice>}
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
