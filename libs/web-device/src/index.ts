export { type BrowserPrograms, findChromium } from './chromium/programs.ts';
export { createWebDevices, type WebDeviceOptions } from './web-devices.ts';
