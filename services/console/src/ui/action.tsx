// Buttons that change something on the server, for those whose role allows it.

import { type Api, noVersion, type Role } from '@qa-agent/api';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, use, useEffect, useEffectEvent, useState } from 'react';
import { fieldError, hasStatus } from '../api/connection.ts';
import { useChange } from '../api/hooks.ts';
import { useMay } from '../api/session.ts';
import { Button } from './button.tsx';
import { problemOf } from './field-problems.ts';
import { Dialog } from './form.tsx';
import { RowContext } from './table.tsx';
import { useUnsaved } from './unsaved.ts';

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

/** Spread its answer into a field. `sentAs` is the gateway's name for the value, if that is another. */
export type Bind<Name> = (
  name: Name,
  sentAs?: string,
) => { value: string; problem?: string; onChange(value: string): void };

interface FormProps<Name extends string, Reply> extends Shared<Reply> {
  title: string;
  submit?: string;
  danger?: boolean;
  /** What is stored. A field that has not been edited follows it. */
  initial?: Record<Name, string>;
  /** `versionOf` what is stored. `run` gets the one that the form was opened on, to send with its change. */
  version?: string;
  run(api: Api, values: Record<Name, string>, version: string | undefined): Promise<Reply>;
  children: ReactNode | ((bind: Bind<Name>, values: Record<Name, string>) => ReactNode);
}

const overtaken =
  'Someone has changed this meanwhile. The form now shows that, with your edits on top. Nothing is saved yet.';
const removed = new Error('This has been removed from the list meanwhile, so your change was not saved.');

function ActionDialog<Name extends string, Reply>(props: FormProps<Name, Reply> & { onClose(): void }): ReactNode {
  type Values = Record<Name, string>;
  const { title, label, submit = label, danger, run, done, onDone, onClose, children } = props;
  const stored = props.initial ?? ({} as Values);
  const [opened] = useState({ stored, version: props.version });
  const [[edits, setEdits], [wasOvertaken, setOvertaken]] = [useState<Partial<Values>>({}), useState(false)];
  const values = { ...stored, ...edits };
  async function send(api: Api, sent: Values): Promise<Reply> {
    try {
      return await run(api, sent, wasOvertaken ? props.version : opened.version);
    } catch (error) {
      if (!hasStatus(error, 412) || !props.version || props.version === noVersion) throw error;
      setOvertaken(true);
      throw new Error(overtaken);
    }
  }
  const change = useChange(send, { done, onDone, quiet: true });
  const [sentEdits, setSentEdits] = useState(edits);
  const isEdited = Object.keys(edits).length > 0 && !change.isSuccess;
  useUnsaved(isEdited);
  const row = use(RowContext);
  const holdRow = useEffectEvent(row.hold);
  useEffect(() => {
    holdRow(true);
    return () => holdRow(false);
  }, []);

  let isMarked = false;
  const bind: Bind<Name> = (name, sentAs = name) => {
    const refused = problemOf(change.error, [sentAs]);
    isMarked ||= refused !== undefined;
    const clashes = ![opened.stored[name], values[name]].includes(stored[name]) && change.isError;
    const clash = clashes ? `Someone has made this “${stored[name]}” meanwhile.` : undefined;
    return {
      value: values[name] ?? '',
      problem: change.variables?.[name] === values[name] ? (refused ?? clash) : undefined,
      // The dialog is about to close, and what was typed now would look saved.
      onChange: (value) => change.isPending || setEdits((old) => ({ ...old, [name]: value })),
    };
  };
  const fields = typeof children === 'function' ? children(bind, values) : <p>{children}</p>;
  return (
    <Dialog
      {...{ title, submit, danger, isEdited, onClose }}
      busy={change.isPending}
      finished={change.isSuccess}
      error={
        row.isGone && (wasOvertaken || hasStatus(change.error, 404))
          ? removed
          : isMarked || edits !== sentEdits
            ? null
            : change.error
      }
      onSubmit={() => {
        setSentEdits(edits);
        change.mutate(values);
      }}
    >
      {fields}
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

/** From a field for a limit. The gateway takes 0 for none, which is the opposite of what someone who types it means. */
export function limitFrom(field: string, text: string): number {
  if (text !== '' && Number(text) === 0) throw fieldError(field, 'must be above 0, or empty for no limit');
  return Number(text);
}

export const nameRule = {
  pattern: '[a-z0-9][a-z0-9\\-]{0,62}',
  hint: 'Lower-case letters, digits and hyphens.',
  rule: 'Must be lower-case letters, digits and hyphens.',
  required: true,
};
