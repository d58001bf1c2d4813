export { type Device, DeviceLost, type DeviceProvider, type OpenOptions, type Video } from './device.ts';
export type { Delivery, Direction, Gesture, PointerKind, Spot } from './gesture.ts';
export type { ConsoleLine, DeviceLogs, DownloadedFile, NetworkCall, UncaughtError } from './logs.ts';
export type { Middleman, PassingReply, PassingRequest } from './middleman.ts';
export { pickerValue } from './picker-value.ts';
export { isAllowedOrigin, matchesGlob, matchesMock } from './url-rules.ts';
