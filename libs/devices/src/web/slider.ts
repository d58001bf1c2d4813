import type { Delivery } from '../device/index.ts';
import { splitRef } from './frames.ts';
import type { PageDriver } from './page-driver.ts';

const mostSteps = 500;

/** A slider made of plain elements takes no text, so it is stepped with the arrow keys, as a person would. */
export async function stepSlider(driver: PageDriver, ref: string, wanted: string): Promise<Delivery> {
  const { frame, local } = splitRef(ref);
  const read = async (): Promise<string | undefined> =>
    (await driver.call(frame, 'observe'))?.elements.find((element) => element.ref === local)?.value;
  const distance = (value = ''): number => Math.abs(Number(value) - Number(wanted));
  let value = await read();
  if (value === undefined || !(await driver.call(frame, 'focus', local))) return { outcome: 'stale' };
  // Which key raises it depends on the page's direction, so the wrong one is noticed by its result.
  const keys = Number(wanted) < Number(value) ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft'];
  for (const key of keys) {
    for (let steps = 0; steps < mostSteps && value !== wanted; steps++) {
      const before: string | undefined = value;
      await driver.press(key);
      await driver.call([], 'nextFrame');
      value = await read();
      if (value === before || distance(value) > distance(before)) break;
    }
  }
  return { outcome: 'delivered' };
}
