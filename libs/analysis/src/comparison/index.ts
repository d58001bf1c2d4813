export { type Mark, markScreenshot } from './mark-screenshot.ts';
export { type Exhibit, type Figure, renderPage, type Section } from './page.ts';
export { percent, shareInWords, wilson } from './shares.ts';
