import { Visibility } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { readPhoneScreen } from './read-phone-screen.ts';

const { IN_VIEW, COVERED } = Visibility;
const button = (text, bounds, id = '') =>
  `<node text="${text}" resource-id="${id}" clickable="true" bounds="${bounds}"/>`;
const window = (name, bounds, inner = '') => `<node package="${name}" bounds="${bounds}">${inner}</node>`;
const app = window('app', '[0,0][400,800]', button('Top', '[0,50][400,90]') + button('Under', '[0,200][400,240]'));
const bar = window('com.android.systemui', '[0,0][400,30]', button('09:41', '[0,0][60,30]'));

function read(...windows) {
  const { screen, app } = readPhoneScreen(`<hierarchy width="400" height="800">${windows.join('')}</hierarchy>`);
  return [app, Object.fromEntries(screen.elements.filter(({ text }) => text).map((one) => [one.text, one.visibility]))];
}

test("bars, another app's bubble and a cursor's handle leave the screen as it is", () => {
  const bubble = window('chat', '[340,300][400,360]', button('Hi', '[340,300][400,360]'));
  expect(read(bar, bubble, window('app', '[190,60][210,80]'), app)).toEqual(['app', { Top: IN_VIEW, Under: IN_VIEW }]);
});

test.each(['[0,180][400,300]', '[20,180][380,300]'])('a popup at %s covers only what is under it', (bounds) => {
  const popup = window('app', bounds, button('Lisbon', '[20,190][380,250]'));
  expect(read(bar, popup, app)).toEqual(['app', { Top: IN_VIEW, Under: COVERED, Lisbon: IN_VIEW }]);
});

test("the system's prompt or shade takes the app's place", () => {
  const prompt = window('permissions', '[20,300][380,500]', button('Allow', '[20,300][380,340]', 'p:id/grant_dialog'));
  expect(read(bar, prompt, app)).toEqual(['permissions', { Allow: IN_VIEW }]);
  const shade = window('com.android.systemui', '[0,0][400,800]', button('Wi-Fi', '[0,50][90,90]'));
  expect(read(shade, app)).toEqual(['com.android.systemui', { 'Wi-Fi': IN_VIEW }]);
});
