export { capabilitiesFor } from './capabilities.ts';
export { createPhones, type PhoneOptions } from './phones.ts';
export { shownAddress } from './session.ts';
