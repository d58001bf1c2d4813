import { InvalidArgumentError } from 'commander';

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 999.');
  return Number(text);
}

export function amount(text: string): number {
  if (!/^\d{1,9}(\.\d{1,6})?$/.test(text)) throw new InvalidArgumentError('It must be a number from 0 to 999999999.');
  return Number(text);
}

export function wholeAmount(text: string): number {
  if (text.includes('.')) throw new InvalidArgumentError('It must be a whole number.');
  return amount(text);
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(',')];
