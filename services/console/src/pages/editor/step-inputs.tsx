import type { ReactNode } from 'react';
import { type StepDraft, unshownParts, withKind } from './draft.ts';
import { isExact, stepKinds } from './step-kinds.ts';
import { FileChoice } from './test-files.tsx';

/** What to offer as the text of a step, by its kind. */
export const listIds: Record<string, string | undefined> = { use: 'skills', run: 'business-checks' };

interface Props {
  step: StepDraft;
  /** As in "step 2". */
  name: string;
  exactOnly: boolean;
  onChange(step: StepDraft): void;
}

interface InputProps {
  value: string;
  choices?: string[];
  onChange(value: string): void;
  'aria-label': string;
  placeholder?: string;
  list?: string;
}

function Input({ choices, onChange, placeholder, list, ...rest }: InputProps): ReactNode {
  const shared = {
    ...rest,
    className: 'input',
    onChange: ({ target }: { target: { value: string } }): void => onChange(target.value),
  };
  if (list) return <input {...shared} placeholder={placeholder} list={list} />;
  // A text area, so that a long sentence wraps and typed text keeps its line breaks.
  if (!choices) return <textarea {...shared} placeholder={placeholder} rows={1} />;
  return (
    <select {...shared}>
      {[...new Set([...choices, rest.value])].map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

function KindChooser({ step, name, exactOnly, onChange }: Props): ReactNode {
  const kinds = [...stepKinds].filter(([, kind]) => !exactOnly || isExact(kind));
  return (
    <select
      className="input"
      aria-label={`Kind of ${name}`}
      value={step.kind}
      onChange={(event) => onChange(withKind(step, event.target.value))}
    >
      {[...new Set(kinds.map(([, { group }]) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {kinds
            .filter(([, kind]) => kind.group === group)
            .map(([key, { label }]) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export function StepInputs(props: Props): ReactNode {
  const { step, name, onChange } = props;
  const kind = stepKinds.get(step.kind);
  const unshown = unshownParts(step).join(' · ');
  if (!kind) {
    return (
      <p className="kept-step">
        <code>{unshown}</code> <small>An engineer's step. You can move or remove it.</small>
      </p>
    );
  }
  return (
    <>
      <div className="step-line">
        <KindChooser {...props} />
        {step.kind === 'upload' && (
          <FileChoice name={name} path={step.text} onChange={(text) => onChange({ ...step, text })} />
        )}
        {kind.prompt && step.kind !== 'upload' && (
          <Input
            aria-label={`Text of ${name}`}
            placeholder={kind.prompt}
            choices={kind.choices}
            list={listIds[step.kind]}
            value={step.text}
            onChange={(text) => onChange({ ...step, text })}
          />
        )}
      </div>
      {kind.fields && (
        <div className="step-options">
          {kind.fields.map(({ key, label, choices, example }) => (
            <div key={key}>
              {label}
              <Input
                aria-label={`${label} (${name})`}
                placeholder={example}
                choices={choices}
                value={step.fields[key] ?? ''}
                onChange={(value) => onChange({ ...step, fields: { ...step.fields, [key]: value } })}
              />
            </div>
          ))}
        </div>
      )}
      {step.note !== undefined && kind.prompt && (
        <div className="step-options">
          <div>
            note
            <Input aria-label={`Note on ${name}`} value={step.note} onChange={(note) => onChange({ ...step, note })} />
          </div>
        </div>
      )}
      {unshown && <small className="muted">Also {unshown}</small>}
    </>
  );
}
