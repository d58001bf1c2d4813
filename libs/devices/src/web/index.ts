export { launchChromium } from './chromium/launch.ts';
export { startChromedriver, startGeckodriver } from './driver-process.ts';
export { type BrowserPrograms, chromiumCandidates, findChromium, findFirefox } from './programs.ts';
export { createWebDevices, type WebDeviceOptions } from './web-devices.ts';
