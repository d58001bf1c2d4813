export { checkGestures } from './check-gestures.ts';
export { type CheckPhoneOptions, tryPhone } from './check-phone.ts';
export { examinePhones } from './examine-phones.ts';
export { serveGesturePage } from './gesture-page.ts';
