// Real screens, from ../shared/data/mobile.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Grouping, MissReason, Visibility } from '@qa-agent/proto';
import { findByLabel, findBySignature, isControl, labelOf, signatureOf } from '@qa-agent/screen';
import { readPhoneScreen } from '@qa-agent/screen/phone';
import { XMLBuilder, XMLParser } from 'fast-xml-parser';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { hasMobileData, mobileData } from './rig/episode-app.ts';

/** DroidBot saves the same nodes as JSON. */
function fromDroidBot(json) {
  const { views } = JSON.parse(json);
  const node = (view) => ({
    $class: view.class,
    $text: view.text ?? '',
    '$content-desc': view.content_description ?? '',
    $clickable: view.clickable,
    $displayed: view.visible,
    $scrollable: view.scrollable,
    $bounds: view.bounds.map((corner) => `[${corner}]`).join(''),
    node: view.children.map((at) => node(views[at])),
  });
  const options = { ignoreAttributes: false, attributeNamePrefix: '$', suppressBooleanAttributes: false };
  return new XMLBuilder(options).build({ hierarchy: { node: node(views[0]) } });
}

function sourceOf(file) {
  const text = readFileSync(join(mobileData, file), 'utf8');
  return file.endsWith('.json') ? fromDroidBot(text) : text;
}

const screenOf = (file) => readPhoneScreen(sourceOf(file)).screen;
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const named = (screen, label) => screen.elements[findByLabel(screen, label, '', 'point').index];

/** The labels of nodes that are displayed, read without the code under test. */
function labelsIn(source) {
  const options = {
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    htmlEntities: true,
    maxNestedTags: 500,
  };
  const read = (entry) => {
    const { ':@': node = {}, ...rest } = entry;
    if (node.type === 'XCUIElementTypeStatusBar') return [];
    const [x, y, right, bottom] = node.bounds?.match(/-?\d+/g).map(Number) ?? [0, 0, node.width, node.height];
    const isShown = node.displayed !== 'false' && node.visible !== 'false' && right > x && bottom > y;
    const isChrome = node.type === 'XCUIElementTypeApplication' || /^\d+%$/.test(node.value);
    const own = isShown && !isChrome ? [node.text, node['content-desc'], node.label] : [];
    return [...own, ...Object.values(rest).filter(Array.isArray).flat().flatMap(read)];
  };
  return new XMLParser(options).parse(source).flatMap(read).filter(Boolean).map(squeezed).filter(Boolean);
}

describe.skipIf(!hasMobileData)('real dumps', () => {
  const files = hasMobileData ? globSync(['**/*.xml', '**/state_*.json'], { cwd: mobileData }).sort() : [];

  test('each parses and keeps every label that it displays', () => {
    let count = 0;
    const lost = files.flatMap((file) => {
      const kept = screenOf(file).elements.flatMap(({ name, text, value, placeholder }) =>
        [name, text, value, placeholder].map(squeezed),
      );
      const labels = labelsIn(sourceOf(file));
      count += labels.length;
      return labels.filter((label) => !kept.includes(label)).map((label) => `${file}: ${label}`);
    });
    console.info(`${files.length} dumps, ${count} labels, ${lost.length} lost`);
    expect(count).toBeGreaterThan(1000);
    expect(lost).toEqual([]);
  });

  test('a signature finds its element again or reports ambiguity, and never another', () => {
    const tally = { found: 0, ambiguous: 0, nameless: 0, wrong: [] };
    for (const file of files) {
      const [screen, again] = [screenOf(file), screenOf(file)];
      screen.elements.forEach((element, index) => {
        if (!isControl(element) || element.visibility === Visibility.BEHIND_MODAL) return;
        const found = findBySignature(again, signatureOf(screen, index));
        if (found.index === index) tally.found++;
        else if (found.reason === MissReason.AMBIGUOUS) tally[labelOf(element) ? 'ambiguous' : 'nameless']++;
        else tally.wrong.push(`${file} [${index}] ${element.name}|${element.text}: ${found.message ?? found.index}`);
      });
    }
    console.info(
      `${tally.found} found, ${tally.ambiguous + tally.nameless} ambiguous (${tally.nameless} nameless), ${tally.wrong.length} wrong`,
    );
    expect(tally.wrong).toEqual([]);
    // A dump has no pixels to tell nameless controls apart by.
    expect(tally.found).toBeGreaterThan(tally.ambiguous * 10);
  });

  test('a row stands for its switch, and keeps its ref when it is turned on', () => {
    const [off, on] = ['04', '05'].map((step) => named(screenOf(`episodes/wifi-a/${step}.xml`), 'Wi-Fi'));
    expect(off).toMatchObject({ role: 'switch', checked: false, grouping: Grouping.ITEM });
    expect(on).toMatchObject({ ref: off.ref, checked: true });
  });

  test('dialogs, sheets, Flutter text, WebViews and landscape are understood', () => {
    const prompt = screenOf('android/node-permission-dialog.xml');
    expect(signatureOf(prompt, prompt.elements.indexOf(named(prompt, 'Only this time'))).dialog).toBe(
      'Allow YouTube to record audio?',
    );
    const sheet = screenOf('ios/alumnium-todolist.xml');
    expect(['Add Task', 'Continue'].map((label) => named(sheet, label).visibility)).toEqual([
      Visibility.BEHIND_MODAL,
      Visibility.IN_VIEW,
    ]);
    expect(named(screenOf('ios/shirates-iOS1.xml'), 'Birth Date').visibility).toBe(Visibility.SCROLLED_OUT);
    expect(named(screenOf('android/node-flutter-drawer.xml'), 'Explorer').text).toBe('Explorer');
    expect(named(screenOf('android/node-webview-ad.xml'), 'Learn More').visibility).toBe(Visibility.IN_VIEW);
    expect(screenOf('android/node-calendar-form.xml')).toMatchObject({ width: 2800, height: 1840 });
  });
});
