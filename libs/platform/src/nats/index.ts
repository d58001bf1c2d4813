export { connectMessaging, type Messaging } from './messaging.ts';
export { streams, subjects } from './subjects.ts';
