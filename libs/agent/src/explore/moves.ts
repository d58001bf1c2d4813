// What can be tried on a screen: a control on its own, or a form filled in one way.
import type { ControlAdvice, Step } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import type { Control, Survey } from './activities.ts';
import { pressEnter, select, tap, type } from './exact-step.ts';
import { edges, edgeValue, type Filling, typicalValue } from './inputs.ts';

export interface Move {
  /** The same wherever the move is at hand. */
  key: string;
  /** The one that is used last, and its id in the map. */
  control: Control;
  id: string;
  fields: Control[];
  filling?: Filling;
  /** It is one of a form's fields, used on its own. */
  isInForm?: boolean;
}

const mostFields = 8;
const mostTicks = 2;

export function movesOn({ controls, forms }: Survey, idOf: (control: Control) => string): Map<string, Move> {
  const byKey = new Map(controls.map((control) => [control.key, control]));
  const inForms = new Set(forms.flatMap(({ fields }) => fields));
  const submits = new Set(forms.map(({ submit }) => submit));
  // Each row's control stays a move of its own, since the first row's may be one that must be left alone.
  const keyOf = (control: Control): string =>
    `${idOf(control)} ${control.isInRecord ? control.key : ''} ${control.isCurrent ? 'current' : (control.rowState ?? '')}`;

  const alone = controls
    .filter(({ kind, key }) => kind !== 'field' && !submits.has(key))
    .map((control): Move => {
      return { key: keyOf(control), control, id: idOf(control), fields: [], isInForm: inForms.has(control.key) };
    });
  const filled = forms.flatMap((form): Move[] => {
    const control = byKey.get(form.submit);
    const fields = form.fields.flatMap((key) => byKey.get(key) ?? []);
    if (!control) return [];
    const fillings: Filling[] = ['typical', 'as it is', ...(fields.some(({ kind }) => kind === 'field') ? edges : [])];
    return fillings.map((filling) => ({
      key: `${keyOf(control)} ${filling}`,
      control,
      id: idOf(control),
      fields,
      filling,
    }));
  });
  return new Map([...alone, ...filled].map((move) => [move.key, move]));
}

/** Nothing if the move would be the same as the typical one. `adviceOn` has none for a field that may not be used. */
export function stepsOf(
  { control, fields, filling }: Move,
  adviceOn: (field: Control) => Partial<ControlAdvice> | undefined,
): Step[] {
  const last =
    control.kind === 'enter' ? pressEnter(control) : control.kind === 'list' ? select(control) : tap(control);
  if (!filling || filling === 'as it is') return [last];
  const usable = fields.filter(adviceOn);
  // Another choice than the form's own may take away the fields that are to be filled.
  const hasChoice = fields.some(({ inputType, isCurrent }) => inputType === 'radio' && isCurrent);
  const ticks = usable
    .filter(({ kind, isOff, inputType }) => kind === 'toggle' && isOff && !(hasChoice && inputType === 'radio'))
    .slice(0, mostTicks);
  const hasText = usable.some(({ kind }) => kind === 'field');
  let hasEdge = false;
  const entries = usable.flatMap((field) => {
    const { kind, inputType = '', isFilled } = field;
    if (kind !== 'field') {
      if (filling === 'empty' || (isFilled && hasText)) return [];
      return kind === 'list' ? select(field) : ticks.includes(field) ? tap(field) : [];
    }
    const { typical = '', edge = '' } = adviceOn(field) ?? {};
    const suggested = { typical: typical.split('${unique}').map(literal).join('${unique}'), edge: literal(edge) };
    const odd = filling === 'typical' ? undefined : edgeValue(filling, inputType, suggested);
    hasEdge ||= odd !== undefined && (odd !== '' || isFilled === true);
    const value = odd ?? (isFilled ? undefined : typicalValue(inputType, suggested));
    return value === undefined || (value === '' && !isFilled) ? [] : type(field, value);
  });
  return filling === 'typical' || hasEdge ? [...entries.slice(0, mostFields), last] : [];
}
