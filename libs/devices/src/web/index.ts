export { startChromedriver, startGeckodriver } from './driver-process.ts';
export { type BrowserPrograms, findChromium, findFirefox } from './programs.ts';
export { createWebDevices, type WebDeviceOptions } from './web-devices.ts';
