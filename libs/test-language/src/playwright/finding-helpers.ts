// The functions by which a spec finds what a test's words name. They follow the rules of @qa-agent/screen, on the DOM.

export const findingTypes: string = `type Finder = (frame: Frame) => Locator;
/** A text of the row, card, section, column or caption; a container; or a column by its header. */
type Place = string | Finder | { column: string };
type Where = { role?: Parameters<Frame['getByRole']>[0]; in?: Place; near?: Place; nth?: number; timeout?: number };`;

/** Each comes before those that it calls. */
export const findingHelpers: Record<string, string> = {
  read: String.raw`/** A field's value, the text that goes with a caption, or the cell under a header. */
async function read(page: Page, label: string | Finder, where: Where = {}): Promise<string> {
  const readings: Finder[] = typeof label !== 'string' ? [label] : [
    (frame) => named(frame, label).and(frame.locator('input, textarea, select, output, [contenteditable], [role$=box]')),
    (frame) => frame.getByText(whole(label)).and(frame.locator(':not(thead *, tr:not(:has(td)) *, [role=columnheader])')),
    (frame) => named(frame, label),
    (frame) => frame.getByText(new RegExp('^\\s*' + escaped(label) + '\\s*[:：]\\s*\\S', 'i')),
  ];
  let value: string | undefined;
  await expect.poll(async () => {
    const found = await one(page, label, readings, where, (frame) => frame.locator('td, [role=cell], [role=gridcell]'));
    value = await found.evaluate((element: HTMLElement, caption) => {
      const field = element.matches('input, textarea, select') ? element : element.innerText.trim() ? null : element.querySelector('input, textarea, select');
      if (field) return field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.label ?? '') : (field as HTMLInputElement).value;
      const own = element.innerText.trim();
      const [, head = '', rest] = /^([^:：]*)[:：]\s*(\S.*)$/s.exec(own) ?? [];
      if (!caption?.test(own)) return caption?.test(head) ? rest : own;
      const above = element.previousElementSibling as HTMLElement | null;
      const isTile = above && element.parentElement?.childElementCount === 2 && above.getBoundingClientRect().bottom < element.getBoundingClientRect().bottom;
      if (isTile && /\d/.test(above.innerText)) return above.innerText.trim();
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      for (walker.currentNode = element; walker.nextNode(); ) {
        const { parentElement: holder, textContent } = walker.currentNode;
        if (!holder?.checkVisibility() || element.contains(holder) || !textContent?.trim()) continue;
        return (holder.contains(element) ? textContent : holder.innerText).trim();
      }
      return undefined;
    }, typeof label === 'string' ? whole(label) : undefined);
    return value;
  }).toBeDefined();
  return value ?? '';
}`,
  control: `/** What a person would call by this label: a control if there is one, and otherwise text. */
async function control(page: Page, label: string | Finder, where: Where = {}): Promise<Locator> {
  if (typeof label !== 'string') return one(page, label, [label], where);
  const name = whole(label);
  const roles = ['button', 'link', 'checkbox', 'radio', 'switch', 'tab', 'menuitem', 'option', 'treeitem'] as const;
  const kind = where.in ? roles.find((role) => role === label.toLowerCase()) : undefined;
  const readings: Finder[] = [
    (frame) => roles.map((role) => frame.getByRole(role, { name })).reduce((all, some) => all.or(some)),
    (frame) => named(frame, label),
    (frame) => frame.getByText(name),
    (frame) => frame.getByTitle(name).or(frame.getByAltText(name)),
    ...(kind ? [(frame: Frame) => frame.getByRole(kind)] : []),
  ];
  const found = await one(page, label, readings, where, (frame) => frame.locator('a, button, input, select'));
  // A label may let presses through to the shape under it.
  const isLabel = await found.evaluate((element) => !element.matches('a, button, input, select, textarea, [role]') && getComputedStyle(element).pointerEvents === 'none');
  return isLabel ? found.locator('..') : found;
}`,
  field: `/** By its label, its placeholder, what it has chosen, or the caption before it. */
function field(page: Page, label: string | Finder, where: Where = {}): Promise<Locator> {
  const fields = 'input:not([type=submit], [type=button], [type=hidden]), textarea, select, [contenteditable], [role=combobox], [role=listbox], [role=radiogroup], [role=textbox]';
  const readings: Finder[] = typeof label !== 'string' ? [(frame) => label(frame).and(frame.locator(fields)), (frame) => label(frame).locator(fields), label] : [
    (frame) => named(frame, label).and(frame.locator(fields)),
    (frame) => frame.locator('select').filter({ has: frame.locator('option:checked', { hasText: whole(label) }) }),
    (frame) => frame.getByTitle(whole(label)).and(frame.locator(fields)),
    (frame) => frame.getByRole('button', { name: whole(label) }),
    (frame) => frame.getByText(whole(label)).and(frame.locator(':not(th, th *)')).filter({ visible: true }).locator('xpath=following::*[self::input[not(@type="hidden")] or self::textarea or self::select][1]'),
  ];
  return one(page, label, readings, where, (frame) => frame.locator(fields));
}`,
  named: `function named(frame: Frame, label: string): Locator {
  const name = whole(label);
  const roles = ['textbox', 'searchbox', 'spinbutton', 'combobox', 'listbox'] as const;
  return roles.reduce((all, role) => all.or(frame.getByRole(role, { name })), frame.getByLabel(name).or(frame.getByPlaceholder(name)));
}`,
  one: `/** Waits until the first reading that fits anything fits one element. "cells" are looked for under a header of that label. */
async function one(page: Page, label: string | Finder, readings: Finder[], where: Where, cells?: Finder): Promise<Locator> {
  const { role, near, nth, timeout } = where;
  const places = where.in ? [where.in] : [];
  const byRole: Finder[] = role && typeof label === 'string' ? [(frame) => frame.getByRole(role, label ? { name: whole(label) } : {})] : [];
  const tries = [...byRole, ...(label ? readings : [])].map((find): [Finder, Place[]] => [find, places]);
  if (cells && label && typeof label === 'string') tries.push([cells, [{ column: label }, ...places]]);
  async function look(): Promise<Locator[]> {
    for (const [find, within] of tries) {
      const all = await matches(page, find, within, 'nearest');
      const closer = all.length > 1 && near ? await matches(page, find, [...within, near], 'nearest') : [];
      if (all.length > 0) return closer.length > 0 ? closer : all;
    }
    return [];
  }
  let found: Locator[] = [];
  await expect.poll(async () => {
    // Twice, since the page may have changed between two readings.
    const all = await look().then(look).catch(() => []);
    found = nth ? all.slice(nth - 1, nth) : await distinct(all, label).catch(() => []);
    return found.length;
  }, { message: 'one element fits ' + label, timeout }).toBe(1);
  return found[0] as Locator;
}`,
  distinct: `/** Prefers those in a dialog and those with the very label. Links to one page count as one. */
async function distinct(all: Locator[], label: string | Finder): Promise<Locator[]> {
  if (all.length < 2) return all;
  let seen = await Promise.all(all.map(async (found) => ({ found, ...(await found.evaluate((element: HTMLElement) => ({
    inDialog: element.closest('dialog, [role=dialog], [role=alertdialog]') !== null,
    text: element.innerText?.trim().toLowerCase(),
    link: element.closest('a:not([href="#"])')?.getAttribute('href'),
  }), undefined, { timeout: 1000 })) })));
  if (seen.some(({ inDialog }) => inDialog)) seen = seen.filter(({ inDialog }) => inDialog);
  const exact = seen.filter(({ text }) => text === String(label).toLowerCase());
  if (exact.length > 0) seen = exact;
  return seen.slice(0, seen.every(({ link }) => link && link === seen[0]?.link) ? 1 : undefined).map(({ found }) => found);
}`,
  timesShown: `/** No number while the page is loading, or lacks the place. */
async function timesShown(page: Page, what: RegExp | Finder, place?: Place): Promise<number> {
  const count = async (sought: RegExp | Finder, places: Place[]) =>
    (await (sought instanceof RegExp ? matches(page, (frame) => frame.locator('body, body *'), places, 'all', sought) : matches(page, sought, places, 'all'))).length;
  try {
    await tab(page).waitForLoadState();
    const times = await count(what, place ? [place] : []);
    if (times > 0 || !place) return times;
    const anchors = await Promise.all(tab(page).frames().map((frame) => anchorsOf(frame, place)));
    return (await Promise.all(anchors.map((some) => some.count()))).some(Boolean) ? 0 : Number.NaN;
  } catch {
    return Number.NaN;
  }
}`,
  matches: `/** What is visible now in the newest tab and its frames, in all of the places, and with the text. */
async function matches(page: Page, find: Finder, places: Place[], reach: 'nearest' | 'all', text?: RegExp): Promise<Locator[]> {
  const found: Locator[] = [];
  for (const frame of tab(page).frames().filter((frame) => frame.url())) {
    const all = find(frame).filter({ visible: true });
    let kept = await all.evaluateAll((elements: HTMLElement[], text) => {
      const shown = (element: HTMLElement): string =>
        element instanceof HTMLSelectElement ? (element.selectedOptions[0]?.label ?? '')
        : element.matches('input, textarea') ? (element.matches(':focus, [type=checkbox], [type=radio], [type=password]') ? '' : (element as HTMLInputElement).value)
        : element.querySelector('select') ? spaced(element) : (element.innerText ?? element.textContent ?? '');
      // A text that stands right against a button is a word of its own.
      const spaced = (element: HTMLElement): string =>
        [...element.childNodes].map((part) => (part instanceof Text ? part.data : part instanceof HTMLElement && part.checkVisibility() && !part.querySelector('select') ? ' ' + shown(part) + ' ' : ' ')).join('');
      const fitting = text ? elements.filter((element) => text.test(shown(element)) || (element.querySelector(':scope > :is(a, button, label)') && text.test(spaced(element)))) : elements;
      const innermost = new Set(fitting.filter((element, at) => !text || !element.contains(fitting[at + 1] ?? null)));
      const isParked = (element: Element): boolean => {
        const { right, bottom } = element.getBoundingClientRect();
        let [x, y] = [right, bottom];
        for (let outer: Element | undefined = element; outer; outer = outer.assignedSlot ?? outer.parentElement ?? (outer.getRootNode() as ShadowRoot).host) [x, y] = [x + outer.scrollLeft, y + outer.scrollTop];
        return y <= 0 || (x <= 0 && getComputedStyle(element).direction === 'ltr');
      };
      return elements.flatMap((element, at) => (innermost.has(element) && !isParked(element) ? at : []));
    }, text);
    for (const place of kept.length > 0 ? places : []) {
      const anchors = await (await anchorsOf(frame, place)).elementHandles();
      kept = await all.evaluateAll(inPlace, { anchors, kept, reach, kind: typeof place });
    }
    if (kept.length === 0 || (frame.parentFrame() && !(await (await frame.frameElement()).isVisible()))) continue;
    found.push(...kept.map((at) => all.nth(at)));
  }
  return found;
}`,
  anchorsOf: `/** If Bob has a row, "Bob" never means Bob Smith's. */
async function anchorsOf(frame: Frame, place: Place): Promise<Locator> {
  const visible = { visible: true };
  if (typeof place === 'function') return place(frame).filter(visible);
  if (typeof place === 'object') return frame.locator('thead th, tr:not(:has(td)) > th, [role=columnheader]').filter({ ...visible, hasText: whole(place.column) });
  const exact = frame.getByText(whole(place)).filter(visible);
  const titles = exact.and(frame.locator(':is(li, tr, article, h1, h2, h3, h4, h5, h6, [role=row], [role=listitem]), :is(li, tr, article, h1, h2, h3, h4, h5, h6, [role=row], [role=listitem]) *'));
  const labelled = frame.getByLabel(whole(place)).filter({ has: frame.locator('*') }).or(frame.getByPlaceholder(whole(place)));
  return ((await titles.count()) > 0 ? exact : frame.getByText(words(place))).or(labelled).filter(visible);
}`,
  inPlace: String.raw`/** Runs in the page. Keeps those in an anchor's column, caption's line, heading's section, or row, card, form or dialog. */
function inPlace(all: Element[], given: { anchors: Node[]; kept: number[]; reach: string; kind: string }): number[] {
  const [rows, headings] = ['li, tr, article, [role=row], [role=listitem]', 'h1, h2, h3, h4, h5, h6, [role=heading]'];
  const boxes = 'section, form, fieldset, table, nav, aside, header, footer, dialog, [role$=dialog], [role=region], [role=group], [role=alert], [role=status]';
  const chain = (from?: Element | null): Element[] => (from && from !== document.body ? [from, ...chain(from.parentElement ?? (from.getRootNode() as ShadowRoot).host)] : []);
  const box = (element: Element) => element.getBoundingClientRect();
  const textOf = (element: Element) => (element as HTMLElement).innerText?.trim() ?? '';
  const follows = (first: Element, second: Element) => Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);
  const isLike = (own: Element, other: Element | null) => other?.tagName === own.tagName && other.className === own.className;
  const isRow = (own: Element) => own.matches(rows) || (!own.matches('td') && own.childElementCount > 1 && (isLike(own, own.previousElementSibling) || isLike(own, own.nextElementSibling)) && (own.className !== '' || own.querySelector('a, button, input') !== null));

  function pairOf(anchor: Element): Element[] {
    const pair = [anchor.closest('dt') ?? anchor];
    while (pair.at(-1)?.nextElementSibling?.matches('dd')) pair.push(pair.at(-1)?.nextElementSibling as Element);
    if (pair.length > 1) return pair;
    const next = anchor.nextElementSibling;
    const line = /[:：]\s*\S|\p{Sc}\s?\d|\d\s?\p{Sc}/u.test(textOf(anchor)) ? anchor : anchor.parentElement;
    if (!line || line.matches('tr') || line.querySelector('input, select, textarea')) return [];
    const isOneLine = box(line).height < 2 * box(anchor).height;
    if (line !== anchor && !isOneLine) return next && box(next).top < box(anchor).bottom - 2 && /\d/.test(textOf(next)) ? [anchor, next] : [];
    const hasPeer = isLike(line, line.previousElementSibling) || (isLike(line, line.nextElementSibling) && /\d/.test(textOf(line)));
    return hasPeer && textOf(line) !== textOf(anchor).replace(/[:：].+|\p{Sc}.+/u, '') ? [line] : [];
  }

  function covers(anchor: Element): (element: Element) => boolean {
    const inside = (...holders: Element[]) => (element: Element) => chain(element).some((outer) => holders.includes(outer));
    if (given.kind === 'function') return inside(anchor);
    const header = anchor.closest('thead th, tr:not(:has(td)) > th, [role=columnheader]');
    const table = header?.closest('table, [role=table], [role=grid]');
    const middle = (element: Element) => box(element).left + box(element).width / 2;
    if (header && table) return (element) => table.contains(element) && !header.parentElement?.contains(element) && middle(element) >= box(header).left && middle(element) < box(header).right;
    const heading = anchor.closest(headings);
    const pair = given.reach === 'all' && !heading ? pairOf(anchor) : [];
    if (pair.length > 0) return inside(...pair);
    const holder = chain(anchor).find((outer) => isRow(outer) || outer.matches(boxes));
    if (!heading) return inside(holder ?? chain(anchor).findLast((outer) => outer.querySelectorAll(headings).length < 2) ?? anchor);
    if (holder && (holder.matches(rows) || holder.querySelectorAll(headings).length < 2 || holder.matches('dialog, [role$=dialog]'))) return inside(holder);
    const section = chain(heading).find((outer) => outer.querySelector(rows)) ?? holder ?? document.body;
    const end = [...section.querySelectorAll(headings)].find((other) => follows(heading, other) && !other.closest(rows) && other.tagName <= heading.tagName);
    return (element) => heading.contains(element) || (section.contains(element) && follows(heading, element) && (!end || (follows(element, end) && !element.contains(end))));
  }

  // Nor does "Bob" mean the row of Alice, whose manager he is.
  const anchors = given.anchors as Element[];
  const rowOf = (anchor: Element) => anchor.closest(rows);
  const leading = anchors.filter((anchor) => rowOf(anchor) && textOf(rowOf(anchor) as Element).startsWith(textOf(anchor)));
  const kept = anchors
    .filter((anchor) => leading.includes(anchor) || !leading.some((first) => rowOf(first)?.parentElement === rowOf(anchor)?.parentElement))
    .flatMap((anchor) => {
      const isCovered = covers(anchor);
      const covered = given.kept.filter((at) => all[at] && isCovered(all[at]));
      if (given.reach === 'all') return covered;
      const shared = (at: number) => chain(all[at]).filter((outer) => chain(anchor).includes(outer)).length;
      return covered.filter((at) => shared(at) === Math.max(...covered.map(shared)));
    });
  return given.kept.filter((at) => kept.includes(at));
}`,
};
