// Replay's way of knowing an element again: by what it is and says, and by the row, card or dialog that it is in.
import { create } from '@bufbuild/protobuf';
import { type Element, Grouping, MissReason, type Screen, type Signature, SignatureSchema } from '@qa-agent/proto';
import { display, literal } from '@qa-agent/text/templates';
import { ambiguity, distinct, type Found } from './find-by-label.ts';
import { inEqualRows, itemsAround, itemTexts, ownTextsOf, proseBefore } from './items.ts';
import { readSentence } from './sentence.ts';
import { containsWords, normalize, quote } from './text.ts';
import { ancestorsOf, elementAt, indexesWhere, isInside, lastBefore, nearest, titleOf, titlesOf } from './tree.ts';

// A form may gain or lose the colon or asterisk after its labels.
const plain = (text: string): string => normalize(text).replace(/(?<=[\p{L}\p{M}]) ?[:*]{1,2}$/u, '');

function equalTo(remembered: string): (seen: string) => boolean {
  const wanted = plain(display(remembered));
  return (seen) => wanted !== '' && seen !== '' && plain(seen) === wanted;
}

const nameOf = ({ name, placeholder }: Element): string => name || placeholder;
const headingBefore = lastBefore(({ role }) => role === 'heading');
const labelKinds = ['name', 'text', 'tooltip'] as const;
const noLabels = { name: '', text: '', tooltip: '' };

// A redesign turns these into one another, and a person does not notice.
const pressedRoles = ['button', 'link', 'tab', 'menuitem', 'clickable'];

function lookalikes(screen: Screen, signature: Signature, roles = [signature.role]): number[] {
  const { name, text, tooltip, picture } = signature;
  const where = (test: (element: Element) => boolean): number[] =>
    indexesWhere(screen, (element) => roles.includes(element.role) && test(element));
  if (!name && !text && !tooltip)
    return where((element) => !nameOf(element) && !element.text && element.picture === picture);
  const [isName, isText, isTooltip] = [equalTo(name), equalTo(text), equalTo(tooltip)];
  return where((element) => isName(nameOf(element)) || isText(element.text) || isTooltip(element.tooltip));
}

/** Where "Delete Bob" and "Delete Alice" both read "Delete", only the name identifies, even while Bob is alone. */
function dropVagueLabels(screen: Screen, signature: Signature): void {
  const labels = labelKinds
    .filter((kind) => signature[kind])
    .map((kind) => {
      const fits = lookalikes(screen, { ...signature, ...noLabels, [kind]: signature[kind] }).length;
      return { kind, fits, words: normalize(display(signature[kind])) };
    });
  const fewest = Math.min(...labels.map(({ fits }) => fits));
  const telling = labels.filter(({ fits }) => fits === fewest);
  const saysMore = (longer: string, words: string): boolean =>
    containsWords(longer, words) && /\p{L}/u.test(longer.replace(words, ''));
  for (const { kind, fits, words } of labels) {
    if (fits > fewest || telling.some((other) => saysMore(other.words, words))) signature[kind] = '';
  }
}

function dialogTitle(screen: Screen, index: number): string | undefined {
  const dialog = nearest(screen, index, Grouping.DIALOG);
  return dialog === undefined ? undefined : titleOf(screen, dialog);
}

/** The titles of the containers around an element, and the heading above it, nearest first. */
function sectionTitles(
  screen: Screen,
  index: number,
  titles: (screen: Screen, at: number) => string | string[] = titleOf,
): string[] {
  const containers = ancestorsOf(screen, index).filter((at) => elementAt(screen, at).grouping !== Grouping.PAGE);
  const heading = screen.elements[headingBefore(screen)[index] ?? -1];
  const landmarks = containers
    .filter((at) => elementAt(screen, at).grouping)
    .map((at) => `<${elementAt(screen, at).role}>`);
  return [...containers.flatMap((at) => titles(screen, at)), heading?.text ?? '', ...landmarks].filter(Boolean);
}

function isInDialog(screen: Screen, index: number, remembered: string | undefined): boolean {
  const dialog = nearest(screen, index, Grouping.DIALOG);
  if (dialog === undefined || remembered === undefined) return dialog === remembered;
  return titlesOf(screen, dialog).some((title) => normalize(title) === normalize(display(remembered)));
}

function isInContext(screen: Screen, index: number, { item, dialog, section }: Signature): boolean {
  if (!isInDialog(screen, index, dialog)) return false;
  if (section && !sectionTitles(screen, index, titlesOf).some(equalTo(section))) return false;
  const texts = item.length > 0 ? itemsAround(screen, index, true).flatMap((at) => ownTextsOf(screen, at, index)) : [];
  return item.every((remembered) => texts.some(equalTo(remembered)));
}

function matches(screen: Screen, signature: Signature): number[] {
  return distinct(
    screen,
    lookalikes(screen, signature).filter((index) => isInContext(screen, index, signature)),
  );
}

/** Controls of another role that have the signature's label, in its place. */
function inOtherRoles(screen: Screen, signature: Signature): number[] {
  if (!pressedRoles.includes(signature.role) || !labelKinds.some((kind) => signature[kind])) return [];
  const roles = pressedRoles.filter((role) => role !== signature.role);
  // What stood in no row is not the button of some row.
  const isInSomeRow = (at: number): boolean =>
    signature.item.length === 0 &&
    itemsAround(screen, at, false)
      .slice(0, 1)
      .some((item) => ownTextsOf(screen, item, at).length > 0);
  // A link in a sentence stands beside that sentence once it is a button.
  const isInPlace = (at: number): boolean => {
    const item = signature.item.filter((text) => !equalTo(text)(proseBefore(screen, at)));
    return isInContext(screen, at, { ...signature, item });
  };
  return lookalikes(screen, signature, roles).filter((at) => isInPlace(at) && !isInSomeRow(at));
}

/** What the element may have become: a control of another role, or in its row a toggle that has gained a name. */
function successors(screen: Screen, signature: Signature): number[] {
  if (signature.twins > 0) return [];
  const isBareToggle = /^(checkbox|radio|switch)$/.test(signature.role) && !labelKinds.some((kind) => signature[kind]);
  if (!isBareToggle || signature.item.length === 0) return distinct(screen, inOtherRoles(screen, signature));
  return indexesWhere(
    screen,
    ({ role, text }, at) => role === signature.role && !text && isInContext(screen, at, signature),
  );
}

/**
 * A row is named by the text that `sentence`, which is plain text, names. Failing that, by text that holds one of
 * `values`, which are those of the variables in scope.
 */
export function signatureOf(screen: Screen, index: number, values: string[] = [], sentence = ''): Signature {
  const element = elementAt(screen, index);
  const title = dialogTitle(screen, index);
  const signature = create(SignatureSchema, {
    role: element.role,
    name: literal(nameOf(element)),
    text: literal(element.text),
    tooltip: literal(element.tooltip),
    picture: nameOf(element) || element.text ? '' : element.picture,
    dialog: title === undefined ? undefined : literal(title),
  });
  dropVagueLabels(screen, signature);

  const others = lookalikes(screen, signature).filter((at) => at !== index);
  signature.item = itemTexts(screen, index, others, values, readSentence(sentence)).map(literal);

  const isRival = (at: number): boolean => at !== index;
  const rivals = matches(screen, signature).filter(isRival);
  if (rivals.length === 0) {
    // Only its role tells it from a namesake, which must never stand in for it. It is then the first of one.
    const isApart = (at: number): boolean => !isInside(screen, at, index) && !isInside(screen, index, at);
    return inOtherRoles(screen, signature).some(isApart) ? Object.assign(signature, { twin: 1, twins: 1 }) : signature;
  }
  const theirs = new Set(rivals.slice(0, 50).flatMap((at) => sectionTitles(screen, at)));
  signature.section = literal(sectionTitles(screen, index).find((own) => !theirs.has(own)) ?? '');
  const twins = matches(screen, signature);
  if (twins.length > 1) Object.assign(signature, { twin: twins.indexOf(index) + 1, twins: twins.length });
  return signature;
}

export function signatureInWords({ role, name, text, tooltip, item, dialog, section }: Signature): string {
  const label = display(text || name || tooltip);
  const context = item[0] || dialog || section;
  return `${label ? `${role} ${quote(label)}` : `unnamed ${role}`}${context ? ` in ${quote(display(context), 60)}` : ''}`;
}

/** Of several that share a label, the only one that has every remembered label is the one. */
function closest(screen: Screen, signature: Signature, candidates: number[]): number[] {
  if (signature.twins > 1 || candidates.length < 2) return candidates;
  const byLabel = labelKinds
    .filter((kind) => signature[kind])
    .map((kind) => new Set(lookalikes(screen, { ...signature, ...noLabels, [kind]: signature[kind] })));
  const whole = candidates.filter((index) => byLabel.every((fitting) => fitting.has(index)));
  return whole.length === 1 ? whole : candidates;
}

function inItsState(screen: Screen, index: number, signature: Signature): Found {
  if (signature.checked === undefined || elementAt(screen, index).checked !== !signature.checked) return { index };
  const message = `${signatureInWords(signature)} is already ${signature.checked ? 'off' : 'on'}`;
  return { reason: MissReason.OTHER_STATE, message };
}

export function findBySignature(screen: Screen, signature: Signature): Found {
  const wanted = signatureInWords(signature);
  const found = closest(screen, signature, matches(screen, signature));
  if (found.length === 0) {
    const [successor, ...others] = successors(screen, signature);
    if (successor !== undefined && others.length === 0) return inItsState(screen, successor, signature);
    return lookalikes(screen, signature).length > 0
      ? { reason: MissReason.OTHER_CONTEXT, message: `there is no ${wanted}, only the like of it elsewhere` }
      : { reason: MissReason.NOT_FOUND, message: `there is no ${wanted}` };
  }
  // Order may settle it between elements that say the same in rows that do, but never between ones that say nothing.
  const byOrder =
    signature.twins === found.length && labelKinds.some((kind) => signature[kind]) && inEqualRows(screen, found);
  if (signature.twins > 1 && found.length < signature.twins) {
    return {
      reason: MissReason.AMBIGUOUS,
      message: `there were ${signature.twins} of ${wanted}, and which are left cannot be told`,
    };
  }
  const index = found.length === 1 ? found[0] : byOrder ? found[signature.twin - 1] : undefined;
  return index === undefined ? ambiguity(screen, wanted, found) : inItsState(screen, index, signature);
}
