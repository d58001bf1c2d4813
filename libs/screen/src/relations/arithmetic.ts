// Adds, takes off, multiplies and divides the figures of a relation.
import { type Operand, Operator, ValueKind } from '@qa-agent/proto';
import { Unclear } from '../doubts.ts';
import type { Figure } from '../values/figures.ts';
import type { Value } from '../values/typed.ts';
import { requireOneUnit } from './compare.ts';

const deductions =
  /discount|coupon|promo|voucher|saving|saved|rebate|gift card|deduction|rabatt|gutschein|remise|réduction|descuento|desconto|sconto|korting|скидка|割引/iu;

/** A discount is taken off whether or not it is drawn with a minus. Another negative amount may be meant either way. */
function takenOff({ kind, text, before }: Operand, { amount, currency }: Figure): number {
  if (amount >= 0 || kind === ValueKind.LITERAL) return amount;
  if (deductions.test(text)) return -amount;
  if (before || !currency) return amount;
  throw new Unclear(`${text} is shown with a minus, so "minus" would add it; say "plus" to take it off`);
}

export function counted(amount: number, at: number[], like: Partial<Figure> = {}): Value {
  const figure = { currency: '', decimals: 0, ...like, amount, isPercent: false, unit: '', start: 0, end: 0 };
  const rounded = Number(amount.toFixed(6));
  const isWhole = rounded === Number(amount.toFixed(figure.decimals));
  return { text: isWhole ? amount.toFixed(figure.decimals) : String(rounded), figure, at };
}

/** From left to right. In a product, a percentage is a share. */
export function reckon(operands: Operand[], figures: Figure[]): Value {
  const scales = (at: number): boolean => [Operator.TIMES, Operator.OVER].includes(operands[at]?.operator ?? 0);
  if (!operands.some((_, at) => scales(at))) requireOneUnit(figures);
  const amount = figures.reduce((sum, figure, at) => {
    const { amount: shown, isPercent } = figure;
    const own = isPercent && (scales(at) || (at === 0 && scales(1))) ? shown / 100 : shown;
    const operator = at === 0 ? Operator.PLUS : operands[at]?.operator;
    if (operator === Operator.OVER && own === 0) throw new Unclear('it divides by zero');
    if (operator === Operator.TIMES || operator === Operator.OVER)
      return operator === Operator.TIMES ? sum * own : sum / own;
    return operator === Operator.MINUS
      ? sum - takenOff(operands[at] as Operand, { ...figure, amount: own })
      : sum + own;
  }, 0);
  return counted(amount, [], figures.find(({ currency }) => currency) ?? figures[0]);
}
