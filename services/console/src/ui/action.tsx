// Buttons that change something on the server, for those whose role allows it.

import type { Api, Role } from '@qa-agent/api';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useChange } from '../api/hooks.ts';
import { useMay } from '../api/session.ts';
import { Button } from './button.tsx';
import { Dialog } from './form.tsx';

interface Shared<Reply> {
  label: string;
  /** Tells one row's button from the next for a screen reader. */
  about?: string;
  icon?: LucideIcon;
  kind?: 'plain' | 'primary' | 'quiet';
  needs: Role;
  scope?: 'pool';
  done?: string;
  onDone?(reply: Reply): void;
}

export function Action<Reply>(props: Shared<Reply> & { run(api: Api): Promise<Reply> }): ReactNode {
  const { label, about, icon, kind, needs, scope, done, onDone, run } = props;
  const change = useChange(run, { done, onDone });
  return (
    useMay(needs, scope) && (
      <Button
        icon={icon}
        kind={kind}
        aria-label={about && `${label} ${about}`}
        busy={change.isPending}
        onClick={() => change.mutate()}
      >
        {label}
      </Button>
    )
  );
}

/** Spread its answer into a field. */
export type Bind<Name> = (name: Name) => { value: string; onChange(value: string): void };

interface FormProps<Name extends string, Reply> extends Shared<Reply> {
  title: string;
  submit?: string;
  danger?: boolean;
  initial?: Record<Name, string>;
  run(api: Api, values: Record<Name, string>): Promise<Reply>;
  children: ReactNode | ((bind: Bind<Name>, values: Record<Name, string>) => ReactNode);
}

function ActionDialog<Name extends string, Reply>(props: FormProps<Name, Reply> & { onClose(): void }): ReactNode {
  const { title, label, submit = label, danger, initial, run, done, onDone, onClose, children } = props;
  const [values, setValues] = useState(initial ?? ({} as Record<Name, string>));
  const change = useChange((api) => run(api, values), { done, onDone, quiet: true });
  const bind: Bind<Name> = (name) => ({
    value: values[name] ?? '',
    onChange: (value) => setValues((old) => ({ ...old, [name]: value })),
  });
  return (
    <Dialog
      {...{ title, submit, danger, onClose }}
      busy={change.isPending}
      finished={change.isSuccess}
      error={change.error}
      onSubmit={() => change.mutate()}
    >
      {typeof children === 'function' ? children(bind, values) : <p>{children}</p>}
    </Dialog>
  );
}

/** Asks first, in a dialog with fields or with a warning. */
export function FormAction<Name extends string, Reply>(props: FormProps<Name, Reply>): ReactNode {
  const { label, about, icon, kind, needs, scope } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    useMay(needs, scope) && (
      <>
        <Button
          icon={icon}
          kind={kind}
          aria-label={about && `${label} ${about}`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {label}
        </Button>
        {isOpen && <ActionDialog {...props} onClose={() => setOpen(false)} />}
      </>
    )
  );
}

interface RemovalProps {
  name: string;
  run(api: Api): Promise<unknown>;
  /** What will follow from it. */
  children: ReactNode;
}

/** For an admin, in a table's row. */
export function RemoveAction({ name, ...rest }: RemovalProps): ReactNode {
  return (
    <FormAction label="Remove" about={name} title={`Remove ${name}?`} danger kind="quiet" needs="admin" {...rest} />
  );
}

/** From a field that holds names with commas between them. */
export const listFrom = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export const nameRule = {
  pattern: '[a-z0-9][a-z0-9\\-]{0,62}',
  hint: 'Lower-case letters, digits and hyphens.',
  required: true,
};
