// Turns the DOM into drafts: controls, runs of text, and the containers that group them.
import {
  type Area,
  type Clips,
  clipOf,
  clipsInside,
  isClippedAway,
  overlaps,
  pageClips,
  touches,
  union,
} from './clipping.ts';
import type { Placed } from './composites.ts';
import { describe, isPressable, standsOut, textOf } from './describe.ts';
import type { Draft } from './draft.ts';
import { compositeOn, findComposites } from './faces.ts';
import { childrenOf } from './flat-tree.ts';
import { markItems, pairTerms } from './grouping.ts';
import { forgetPaint, isReadable } from './ink.ts';
import { isTicking } from './mutations.ts';
import { joinCaptions } from './neighbours.ts';
import { beforeRaised } from './raised-cents.ts';
import { isSelected, markSelected } from './selectors.ts';
import { isBusy, isField, roleOf, withoutGlyphs } from './semantics.ts';
import { noteText } from './shown-texts.ts';

/** What an element inherits from its ancestors. */
interface Surroundings {
  clips: Clips;
  opacity: number;
  layer: Element | undefined;
  hasHandCursor: boolean;
  moving: boolean;
}

/** A line of inline content that is being gathered. */
interface Run {
  text: string;
  first?: Node;
  area?: Area;
  lastArea?: Area;
  ticking?: boolean;
  struckDigits?: number[];
  controls: Draft[];
}

const skipped = new Set(['head', 'script', 'style', 'noscript', 'template', 'defs', 'title', 'datalist']);
const faintest = 0.05;
const range = new Range();
let movingElements: Set<Element>;
let composites: Placed[];

export function draftPage(moving: Set<Element>): { roots: Draft[]; composites: Placed[] } {
  movingElements = moving;
  composites = [];
  forgetPaint();
  findComposites();
  const around = { clips: pageClips(), opacity: 1, layer: undefined, hasHandCursor: false, moving: false };
  const drafts = document.body ? draftElement(document.body, around, getComputedStyle(document.body)) : [];
  const [only] = drafts;
  // The caller supplies the root, so a body that is only a wrapper is dropped.
  const isWrapper =
    only?.element === document.body && only.traits.role === 'group' && !only.traits.accepts && !only.traits.busy;
  return { roots: isWrapper ? only.children : drafts, composites };
}

// A line that is drawn through an element is not among the styles of what it holds.
function isStruck(element: Element | null, depth = 4): boolean {
  if (!element || depth === 0) return false;
  return (
    getComputedStyle(element).textDecorationLine.includes('line-through') || isStruck(element.parentElement, depth - 1)
  );
}

const digitRunsIn = (text: string): number => text.match(/\d+/g)?.length ?? 0;

function addText(run: Run, node: Text, owner: Element, style: CSSStyleDeclaration, around: Surroundings): void {
  if (!node.data.trim()) {
    run.text += ' ';
    return;
  }
  // Without the spaces at its ends, which are the gap between it and its neighbours.
  range.setStart(node, node.data.length - node.data.trimStart().length);
  range.setEnd(node, node.data.trimEnd().length);
  const area = range.getBoundingClientRect();
  noteText(node, owner, style, area, around);
  if (!overlaps(area, around.clips.flow.reach) || !isReadable(owner, style, area)) return;
  run.text = beforeRaised(run.text, run.lastArea, node, area);
  run.lastArea = area;
  if (/\d/.test(node.data) && isStruck(owner)) {
    run.struckDigits ??= [];
    const end = digitRunsIn(run.text + node.data);
    for (let at = digitRunsIn(run.text); at < end; at++) run.struckDigits.push(at);
  }
  run.text += node.data;
  run.first ??= node;
  run.area = run.area ? union(run.area, area) : area;
  run.ticking ||= node.parentElement !== null && isTicking(node.parentElement);
}

function enter(element: Element, style: CSSStyleDeclaration, box: Area, around: Surroundings): Surroundings {
  return {
    clips: clipsInside(element, style, box, around.clips),
    opacity: around.opacity * Number(style.opacity),
    layer: style.position === 'fixed' || element.matches('dialog,[role$=dialog]') ? element : around.layer,
    hasHandCursor: style.cursor === 'pointer',
    moving: around.moving || movingElements.has(element),
  };
}

/** Inline content is one text where the element has text of its own, and separate texts where it only holds others. */
function draftChildren(element: Element, style: CSSStyleDeclaration, around: Surroundings): Draft[] {
  const drafts: Draft[] = [];
  let run: Run = { text: '', controls: [] };

  function endRun(): void {
    const text = withoutGlyphs(run.text);
    if (text && run.first && run.area) {
      const traits = { role: 'text', text, ticking: run.ticking || undefined, moving: around.moving || undefined };
      const { area, first: identity, controls: children, struckDigits } = run;
      drafts.push({
        element,
        identity,
        traits: { ...traits, struckDigits },
        area,
        clip: around.clips.flow,
        layer: around.layer,
        children,
      });
    } else {
      drafts.push(...run.controls);
    }
    run = { text: '', controls: [] };
  }

  function gather(parent: Element, nodes: Node[], parentStyle: CSSStyleDeclaration, joinsInline: boolean): void {
    for (const node of nodes) {
      if (node instanceof Text) addText(run, node, parent, parentStyle, around);
      if (!(node instanceof Element) || skipped.has(node.localName)) continue;
      const childStyle = getComputedStyle(node);
      if (childStyle.display === 'none') continue;
      if (!joinsInline || !['inline', 'contents'].includes(childStyle.display) || isField(node)) {
        endRun();
        for (const draft of draftElement(node, around, childStyle)) drafts.push(draft);
        continue;
      }
      const gap = node.localName === 'br' || childStyle.margin !== '0px' || childStyle.padding !== '0px' ? ' ' : '';
      run.text += gap;
      if (standsOut(node, childStyle, around.hasHandCursor) || isSelected(node)) {
        const controls = draftElement(node, around, childStyle);
        run.controls.push(...controls);
        run.text += textOf(controls);
      } else if (Number(childStyle.opacity) >= faintest) {
        if (compositeOn(node)) placeComposite(node, childStyle, node.getBoundingClientRect(), around, around);
        gather(node, childrenOf(node), childStyle, true);
      }
      run.text += gap;
    }
  }

  const nodes = childrenOf(element);
  gather(
    element,
    nodes,
    style,
    nodes.some((node) => node instanceof Text && node.data.trim() !== ''),
  );
  endRun();
  markItems(drafts);
  return element.localName === 'dl' ? pairTerms(drafts) : joinCaptions(drafts);
}

function placeComposite(
  face: Element,
  style: CSSStyleDeclaration,
  area: Area,
  around: Surroundings,
  inside: Surroundings,
): void {
  const composite = compositeOn(face);
  if (!composite || style.visibility !== 'visible') return;
  const clip = clipOf(style, around.clips);
  const { opacity } = composite.control === face ? around : inside;
  if (opacity >= faintest && overlaps(area, clip.reach))
    composites.push({ ...composite, area, clip, layer: inside.layer, moving: inside.moving });
}

function isAside(row: Element): boolean {
  const [cell, ...others] = row.children;
  const span = Number(cell?.getAttribute('colspan') ?? cell?.getAttribute('aria-colspan'));
  return row.parentElement?.localName === 'tfoot' || (span > 1 && others.length === 0);
}

function mergedCellsOf(row: Element, corner: Area): Draft['traits']['mergedCells'] {
  const cells = [...row.children].flatMap((cell) => {
    if (!(cell instanceof HTMLTableCellElement) || (cell.rowSpan === 1 && cell.colSpan === 1)) return [];
    const { left, top, width, height } = cell.getBoundingClientRect();
    const [x, y] = [Math.round(left - corner.left), Math.round(top - corner.top)];
    return { x, y, width: Math.round(width), height: Math.round(height) };
  });
  return cells.length > 0 ? cells : undefined;
}

function draftElement(element: Element, outside: Surroundings, style: CSSStyleDeclaration): Draft[] {
  if (style.display === 'none' || style.contentVisibility === 'hidden' || isClippedAway(style)) return [];
  // The top layer escapes its ancestors' clipping.
  const onTop =
    (element.localName === 'dialog' || element.hasAttribute('popover')) && element.matches(':modal,:popover-open');
  const around = onTop ? { ...outside, clips: pageClips() } : outside;
  const box = element.getBoundingClientRect();
  const inside = enter(element, style, box, around);
  placeComposite(element, style, box, around, inside);
  const isToggle = element instanceof HTMLInputElement && ['checkbox', 'radio', 'file'].includes(element.type);
  if (isToggle ? !isPressable(element) : inside.opacity < faintest) return [];

  const role = roleOf(element);
  const showsOptions = element instanceof HTMLSelectElement && role === 'listbox';
  const isLeaf =
    (isField(element) && !showsOptions) || role === 'frame' || role === 'canvas' || element.localName === 'option';
  const children = isLeaf ? [] : draftChildren(element, style, inside);
  const clip = clipOf(style, around.clips);
  const hasBox = style.visibility === 'visible' && overlaps(box, clip.reach);
  const area = hasBox
    ? box
    : children.map((child) => child.area).reduce((a, b) => union(a, b), children[0]?.area ?? box);
  // A list that has not been filled yet has no height.
  const busy = isBusy(element) && style.visibility === 'visible' && touches(box, clip.reach);
  if (!hasBox && children.length === 0 && !busy) return [];

  const described =
    hasBox || children.length > 0 ? describe(element, role, style, area, children, around.hasHandCursor) : undefined;
  const traits = described ?? (busy || (isSelected(element) && children.length !== 1) ? { role: 'group' } : undefined);
  if (!traits) return markSelected(element, children);
  if (busy) traits.busy = true;
  if (inside.moving) traits.moving = true;
  const [only] = children;
  const saysItAll =
    traits.text !== undefined && children.length === 1 && ['text', 'img'].includes(only?.traits.role ?? '');
  if (saysItAll && only?.traits.ticking) traits.ticking = true;
  if (saysItAll) traits.struckDigits = only?.traits.struckDigits;
  if (role === 'row' && isAside(element)) traits.isAside = true;
  if (element.localName === 'tr') traits.mergedCells = mergedCellsOf(element, area);
  if (saysItAll) traits.selectors = only?.traits.selectors;
  const kept = saysItAll ? (only?.children ?? []) : children;
  return markSelected(element, [
    { element, identity: element, traits, area, clip, layer: inside.layer, children: kept },
  ]);
}
