// What can be tried on a screen: a control on its own, or a form filled in one way.
import type { ControlAdvice, Step } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import type { Control, Survey } from './activities.ts';
import { pressEnter, select, tap, type } from './exact-step.ts';
import { edges, edgeValue, type Filling, typicalValue } from './inputs.ts';

export interface Move {
  key: string;
  /** The one that is used last. */
  control: Control;
  fields: Control[];
  filling?: Filling;
  /** How late it comes, other things being equal. */
  rank: number;
}

const mostFields = 8;
const mostTicks = 2;
// A screen's buttons are tried before it is left.
const ranks = { button: 0, enter: 0, toggle: 0.6, list: 0.6, link: 1, field: Infinity, inForm: 4 };

/** A large app always has more links, so a short form's edge inputs cannot wait until the map is whole. */
function rankOf(position: number, fields: Control[]): number {
  return position === 0 ? 0.3 : position / 5 + Math.min(fields.length, mostFields) / 3;
}

export function movesOn({ controls, forms }: Survey, screen: number): Map<string, Move> {
  const byKey = new Map(controls.map((control) => [control.key, control]));
  const inForms = new Set(forms.flatMap(({ fields }) => fields));
  const submits = new Set(forms.map(({ submit }) => submit));
  const keyOf = ({ kind, key }: Control): string => (kind === 'link' ? key : `${screen} ${key}`);

  const alone = controls
    .filter(({ kind, key }) => kind !== 'field' && !submits.has(key))
    .map((control) => ({
      key: keyOf(control),
      control,
      fields: [],
      rank: ranks[inForms.has(control.key) ? 'inForm' : control.kind],
    }));
  const filled = forms.flatMap((form) => {
    const control = byKey.get(form.submit);
    const fields = form.fields.flatMap((key) => byKey.get(key) ?? []);
    const takesText = fields.some(({ kind }) => kind === 'field');
    const fillings: Filling[] = takesText ? ['typical', ...edges] : ['typical'];
    return fillings.flatMap((filling, position) => {
      const rank = rankOf(position, fields);
      const key = `${screen} ${form.fields} ${control?.likeness} ${filling}`;
      return control ? { key, control, fields, filling, rank } : [];
    });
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
  if (!filling) return [last];
  const usable = fields.filter(adviceOn);
  const ticks = usable.filter(({ kind, isOff }) => kind === 'toggle' && isOff).slice(0, mostTicks);
  const hasText = usable.some(({ kind }) => kind === 'field');
  let hasEdge = false;
  const entries = usable.flatMap((field) => {
    const { kind, inputType = '', isFilled } = field;
    if (kind !== 'field') {
      if (filling === 'empty' || (isFilled && hasText)) return [];
      return kind === 'list' ? select(field) : ticks.includes(field) ? tap(field) : [];
    }
    const { typical = '', edge = '' } = adviceOn(field) ?? {};
    const suggested = { typical: literal(typical), edge: literal(edge) };
    const odd = filling === 'typical' ? undefined : edgeValue(filling, inputType, suggested);
    hasEdge ||= odd !== undefined;
    const value = odd ?? (isFilled ? undefined : typicalValue(inputType, suggested));
    return value === undefined || (value === '' && !isFilled) ? [] : type(field, value);
  });
  return filling === 'typical' || hasEdge ? [...entries.slice(0, mostFields), last] : [];
}
