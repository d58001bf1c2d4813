export { type Device, DeviceLost, type DeviceProvider } from './device.ts';
export type { Delivery, Direction, Gesture, PointerKind, Spot } from './gesture.ts';
export type { DeviceLogs, NetworkCall } from './logs.ts';
