import { create } from '@bufbuild/protobuf';
import {
  Affordance,
  type Element,
  ElementSchema,
  Grouping,
  type Screen,
  ScreenSchema,
  Visibility,
} from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { readAndroidViews } from './android-views.ts';
import { type Box, overlapOf } from './box.ts';
import { readIosViews } from './ios-views.ts';
import { BadDump, readXml } from './read-xml.ts';
import { nameFromNeighbours, simplify } from './simplify.ts';
import { tapPointIn } from './tap-point.ts';
import { idsOf, markTestIds } from './test-ids.ts';
import { flatten, isControl, type View, type ViewTree } from './view.ts';
import { markVisibility } from './visibility.ts';

export interface PhoneScreen extends Pick<ViewTree, 'platform' | 'app' | 'keyboard' | 'keys'> {
  screen: Screen;
  /** The developer's id of each element, by ref. */
  ids: Map<string, string>;
}

function readViews(source: string): ViewTree {
  const root = readXml(source);
  if (root.tag === 'hierarchy') return readAndroidViews(root);
  const application = root.tag === 'AppiumAUT' ? root.children[0] : root;
  if (application?.tag === 'XCUIElementTypeApplication') return readIosViews(application);
  throw new BadDump(
    `its root is <${root.tag.slice(0, 40)}>, not Android's <hierarchy> or an <XCUIElementTypeApplication> of iOS`,
  );
}

/** Many screens mark no heading. Their title is the first text, if it is fixed at the top. */
function markTitle(views: View[], height: number): void {
  if (flatten(views).some(({ role }) => role === 'heading')) return;
  const fixed = (within: View[]): View[] =>
    within.flatMap((view) => (view.scrolls || isControl(view) ? [] : [view, ...fixed(view.children)]));
  const title = fixed(views).find(({ role, box }) => role === 'text' && box.y + box.height < height / 6);
  if (title?.visibility === Visibility.IN_VIEW) title.role = 'heading';
}

function acceptsOf({ tappable, editable, scrolls }: View): Affordance[] {
  const main = editable ? [Affordance.EDITABLE] : tappable ? [Affordance.TAPPABLE] : [];
  return scrolls && !editable ? [...main, Affordance.SCROLLABLE] : main;
}

function toElements(views: View[], page: Box, ids: Map<string, string>): Element[] {
  const elements = [
    create(ElementSchema, {
      parent: -1,
      ref: 'page',
      role: 'page',
      bounds: page,
      grouping: Grouping.PAGE,
      visibility: Visibility.IN_VIEW,
    }),
  ];
  const controls = flatten(views)
    .filter((view) => isControl(view) && view.visibility === Visibility.IN_VIEW)
    .map(({ box }) => box);
  const occurrences = new Map<string, number>();

  function add(view: View, parent: number, clip: Box, row: string): void {
    const { role, id, box, name, text, value, placeholder, grouping, visibility, disabled, checked, selected } = view;
    const context =
      grouping === Grouping.ITEM || grouping === Grouping.NOTICE
        ? (flatten([view]).find((part) => part.text)?.text ?? '')
        : row;
    // A phone gives no handles, so a ref is what the view is and says. It outlasts scrolling, typing and toggling.
    const key = JSON.stringify([view.scrolls ? 'pane' : role, id, name || text, placeholder, context]);
    occurrences.set(key, (occurrences.get(key) ?? 0) + 1);
    const ref = `${sha256(key, 10)}.${occurrences.get(key)}`;
    const shown = overlapOf(box, clip);
    const traits = { role, name, text, value, placeholder, grouping, visibility, disabled, checked, selected };
    ids.set(ref, id);
    const index = elements.length;
    elements.push(
      create(ElementSchema, {
        ...traits,
        parent,
        ref,
        bounds: box,
        accepts: acceptsOf(view),
        focused: view.focused && isControl(view),
        inputType: view.password ? 'password' : '',
        hint: isControl(view) && !name && !text ? id.slice(0, 60) : '',
        tapPoint: visibility === Visibility.IN_VIEW ? tapPointIn(shown, box, controls) : undefined,
        // Only the direction is known: a phone does not say how far a list goes.
        scrollLimit: view.scrolls === 'vertically' ? { y: 1 } : view.scrolls ? { x: 1 } : undefined,
      }),
    );
    for (const child of view.children) add(child, index, view.scrolls ? shown : clip, context);
  }
  for (const view of views) add(view, 0, page, '');
  return elements;
}

/** Takes a `uiautomator dump` or Appium's page source. Throws BadDump. */
export function readPhoneScreen(source: string): PhoneScreen {
  const tree = readViews(source);
  const { platform, app, title, width, height, keyboard, keys } = tree;
  const shown = markVisibility(tree);
  const testIds = idsOf(shown);
  const views = simplify(shown, width * height);
  markTitle(views, height);
  nameFromNeighbours(views);
  const ids = new Map<string, string>();
  const elements = toElements(views, { x: 0, y: 0, width, height }, ids);
  const [page, ...others] = elements;
  if (page) markTestIds(testIds, new Map(flatten(views).map(({ box }, at) => [box, others[at] ?? page])), page);
  const url = `app://${encodeURIComponent(app.replace(/[^\w.-]/g, ''))}/`;
  const screen = create(ScreenSchema, { url, title, width, height, elements, documentId: app || title });
  return { screen, platform, app, keyboard, keys, ids };
}
