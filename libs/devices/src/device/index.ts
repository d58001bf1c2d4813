export {
  type Device,
  DeviceLost,
  type DeviceProvider,
  type OpenOptions,
  serverIsSilent,
  type Video,
} from './device.ts';
export type { Delivery, Direction, Gesture, PointerKind, Spot, UploadedFile } from './gesture.ts';
export type { ConsoleLine, DeviceLogs, DownloadedFile, NetworkCall, UncaughtError } from './logs.ts';
export type { Middleman, PassingReply, PassingRequest } from './middleman.ts';
export { networkErrorInWords, obstacleIn } from './network-errors.ts';
export { numberIn } from './number-in.ts';
export { pickerValue } from './picker-value.ts';
export { bypassRulesOf, type Proxies, type ProxyServer, proxiesOf, proxyFor } from './proxy.ts';
export { dispatcherOver, type Egress, type Tunnel } from './tunnel.ts';
export { isAllowedOrigin, matchesGlob, matchesMock } from './url-rules.ts';
