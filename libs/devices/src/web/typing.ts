// Replaces the text of a field of any make.
import type { Element } from '@qa-agent/proto';
import { type Delivery, pickerValue, type Spot } from '../device/index.ts';
import { splitRef } from './frames.ts';
import type { Hands } from './hands.ts';
import type { PageDriver } from './page-driver.ts';
import { setSlider } from './slider.ts';

const delivered: Delivery = { outcome: 'delivered' };
const stale: Delivery = { outcome: 'stale' };
// A code editor closes brackets, indents lines and completes words as they are keyed, but leaves a paste alone.
const isSafeToKey = /^[\w ]*$/;
const opensPair = /[\n([{<"'`]/;

/** The text's parts in the order of the sections, which for a date as 2027-03-04 are known by their highest values. */
export function partsFor(text: string, limits: number[]): string[] {
  const isIso = /^\d{4}-\d\d-\d\d/.test(text);
  const parts = (isIso ? text.replace('T', ' ') : text).match(/\p{Nd}+|\p{L}+/gu) ?? [];
  const [year = '', month = '', day = '', ...time] = parts;
  const date = limits.slice(0, 3).map((limit) => (limit > 31 ? year : limit === 12 ? month : day));
  const [months, days = 0, years = 0] = limits.slice(0, 3).sort((a, b) => a - b);
  const isDate = months === 12 && days > 12 && days <= 31 && years > 31;
  return isIso && isDate ? [...date, ...time] : parts;
}

async function typeSections(driver: PageDriver, ref: string, text: string, limits: number[]): Promise<Delivery> {
  const { frame, local } = splitRef(ref);
  const parts = partsFor(text, limits);
  // With no part for each section, the field's own moving on has to do.
  const entries = text === '' ? limits.map(() => '') : parts.length === limits.length ? parts : [parts.join('')];
  for (const [position, entry] of entries.entries()) {
    if (!(await driver.call(frame, 'focusSection', local, position))) return position === 0 ? stale : delivered;
    const keys = entry ? [...entry] : Array.from(String(limits[position]), () => 'Backspace');
    for (const key of keys) {
      await driver.press(key);
      await driver.call(frame, 'nextFrame');
    }
  }
  return delivered;
}

export async function typeInto(
  hands: Hands,
  at: Spot,
  field: Element | undefined,
  text: string,
  locale: string,
): Promise<Delivery> {
  const { driver } = hands;
  const { frame, local } = splitRef(at.ref);
  if (field?.role === 'slider' && !field.inputType) return setSlider(hands, at, text);
  const entry = await driver.call(frame, 'beginTyping', local);
  if (!entry) return stale;
  if (entry.way === 'sections') return typeSections(driver, at.ref, text, entry.limits);
  if (entry.way === 'picker') {
    const value = pickerValue(field?.inputType ?? '', text, locale);
    return (await driver.call(frame, 'setValue', local, value)) === false ? stale : delivered;
  }
  if (entry.way === 'code') {
    await driver.press(entry.selectAll);
    await driver.call(frame, 'nextFrame');
    const pastes = field?.inputType === 'code' ? !isSafeToKey.test(text) : opensPair.test(text);
    if (pastes && (await driver.call(frame, 'paste', text)) !== false) return delivered;
  }
  if (text) await driver.type(text, frame);
  else if (field?.value) await driver.press('Backspace');
  return delivered;
}
