// An iOS picker wheel lists no options, so XCTest is asked to turn it to a value.
import { holds } from '@qa-agent/screen/phone';
import type { Delivery, Spot } from '../device/index.ts';
import { delivered, refused, stale } from './platform.ts';
import type { Session } from './session.ts';

/** The caller reads the value back, since WebDriverAgent may answer well for one that the wheel lacks. */
export async function turnWheel(session: Session, at: Spot, value: string): Promise<Delivery> {
  if (!value) return refused('a wheel cannot be emptied');
  for (const id of await session.elementsOfClass('XCUIElementTypePickerWheel')) {
    if (!holds(await session.read((client) => client.getElementRect(id)), at)) continue;
    const failure = await session.attempt((client) => client.elementSendKeys(id, value));
    return failure === undefined ? delivered : refused(failure);
  }
  return stale;
}
