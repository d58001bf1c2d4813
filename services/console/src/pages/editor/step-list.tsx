import { countOf } from '@qa-agent/report/timeline';
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { newStep, type StepDraft } from './draft.ts';
import { NamedValues } from './named-values.tsx';
import { StepInputs } from './step-inputs.tsx';
import { stepKinds } from './step-kinds.ts';

interface Props {
  steps: StepDraft[];
  /** Comes before a step's number in its name: "step " or "step 2.". */
  prefix: string;
  /** For the path under a goal. */
  exactOnly?: boolean;
  problems: Map<number | undefined, string>;
  onChange(steps: StepDraft[]): void;
}

const starters = { do: 'Add a goal', expect: 'Add a check', tap: 'Add an exact step' };

export function StepList({ steps, prefix, exactOnly = false, problems, onChange }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  // Moving or removing a step would otherwise drop the keyboard's place.
  const toFocus = useRef('');
  useEffect(() => {
    if (toFocus.current) root.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = '';
  });
  function change(next: StepDraft[], focus: string): void {
    toFocus.current = focus;
    onChange(next);
  }
  function move(step: StepDraft, from: number, by: 1 | -1): void {
    if (!steps[from + by]) return;
    const focus = `[data-step="${step.id}"] > .step-tools > :nth-child(${by < 0 ? 1 : 2})`;
    change(steps.toSpliced(from, 1).toSpliced(from + by, 0, step), focus);
  }
  function add(kind: string): void {
    const step = newStep(kind);
    change([...steps, step], `[data-step="${step.id}"] textarea`);
  }
  function remove(index: number): void {
    const neighbour = steps[index + 1] ?? steps[index - 1];
    change(steps.toSpliced(index, 1), neighbour ? `[data-step="${neighbour.id}"] :is(select, button)` : 'button');
  }
  return (
    <div ref={root}>
      <ol className="step-list">
        {steps.map((step, index) => {
          const name = `${prefix}${index + 1}`;
          const replace = (changed: StepDraft): void => onChange(steps.with(index, changed));
          const hasInnerProblem = step.via.some(({ id }) => problems.has(id));
          return (
            <li key={step.id} data-step={step.id} data-kind={step.kind}>
              <span className="step-number">{index + 1}</span>
              <div className="step-content">
                <StepInputs step={step} name={name} exactOnly={exactOnly} onChange={replace} />
                {stepKinds.get(step.kind)?.takesInputs && (
                  <NamedValues noun="input" values={step.inputs} onChange={(inputs) => replace({ ...step, inputs })} />
                )}
                {problems.has(step.id) && <p className="step-problem">{problems.get(step.id)}</p>}
                {step.kind === 'do' && (
                  <details className="step-path">
                    <summary className={hasInnerProblem ? 'step-problem' : undefined}>
                      {step.via.length > 0
                        ? `First tried as ${countOf(step.via.length, 'exact step')}`
                        : 'A model works out how'}
                      {hasInnerProblem && ', with a problem'}
                    </summary>
                    <StepList
                      steps={step.via}
                      prefix={`${name}.`}
                      exactOnly
                      problems={problems}
                      onChange={(via) => replace({ ...step, via })}
                    />
                  </details>
                )}
              </div>
              <div className="step-tools">
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  aria-disabled={index === 0}
                  onClick={() => move(step, index, -1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${name} down`}
                  aria-disabled={index === steps.length - 1}
                  onClick={() => move(step, index, 1)}
                />
                <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => remove(index)} />
              </div>
            </li>
          );
        })}
      </ol>
      <div className="row step-adders">
        {Object.entries(exactOnly ? { tap: `Add to ${prefix.slice(0, -1)}` } : starters).map(([kind, label]) => (
          <Button key={kind} kind={exactOnly ? 'quiet' : 'plain'} icon={Plus} onClick={() => add(kind)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
