// Gestures as W3C actions, which both drivers take in their own units.
import type { Session } from './session.ts';

export interface Position {
  x: number;
  y: number;
}

const move = ({ x, y }: Position, duration = 0): object => ({
  type: 'pointerMove',
  duration,
  x: Math.round(x),
  y: Math.round(y),
});
const pause = (duration: number): object => ({ type: 'pause', duration });
const touch = (...held: object[]): object[] => [
  { type: 'pointerDown', button: 0 },
  ...held,
  { type: 'pointerUp', button: 0 },
];

export const tap = (at: Position): object[] => [move(at), ...touch(pause(60))];
export const doubleTap = (at: Position): object[] => [...tap(at), pause(80), ...touch(pause(60))];
export const longPress = (at: Position): object[] => [move(at), ...touch(pause(1000))];
/** It rests before it lifts, or the list would fling past rows that were never seen. */
export const swipe = (from: Position, to: Position): object[] => [
  move(from),
  ...touch(pause(50), move(to, 400), pause(200)),
];
export const drag = (from: Position, to: Position): object[] => [
  move(from),
  ...touch(pause(800), move(to, 800), pause(200)),
];

export async function perform(session: Session, actions: object[]): Promise<void> {
  const finger = { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions };
  await session.send((client) => client.performActions([finger]));
}
