export { type Box, boxOf, centreOf, holds, isEmpty } from './box.ts';
export { coverageOf } from './coverage.ts';
export { type PhoneScreen, readPhoneScreen } from './read-phone-screen.ts';
export { BadDump, largestDumpBytes } from './read-xml.ts';
