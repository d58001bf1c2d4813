// What an audit needs from a live page. The messages are those of audit.proto.
import type axe from 'axe-core';
import { clippedTexts } from './clipped-text.ts';
import { shadowRootOf, startTimer } from './hooks.ts';
import { type Spot, spotOf } from './survey-spot.ts';
import { readVitals } from './vitals.ts';

export interface PageSurvey extends ReturnType<typeof readVitals> {
  direction: string;
  language: string;
  clipped: Spot[];
  backwards: Spot[];
  partial: boolean;
  axeVersion?: string;
  violations?: { rule: string; help: string; impact: string; spots: Spot[] }[];
}

const mostTexts = { quick: 500, thorough: 20_000 };
const mostSpots = 50;
const longestAxeMs = 15_000;
const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]{2}/u;

const installedAxe = (): typeof axe | undefined => (window as { __qaAgentAxe?: typeof axe }).__qaAgentAxe;
export const hasAxe = (): boolean => installedAxe() !== undefined;

function gatherTexts(root: Node, texts: Text[], most: number): Text[] {
  for (let node = root.firstChild; node && texts.length <= most; node = node.nextSibling) {
    if (node instanceof Text && node.data.trim()) texts.push(node);
    if (!(node instanceof Element) || /^(script|style|noscript|select|textarea|svg)$/.test(node.localName)) continue;
    const shadow = shadowRootOf(node);
    if (shadow) gatherTexts(shadow, texts, most);
    gatherTexts(node, texts, most);
  }
  return texts;
}

function backwardTexts(texts: Text[]): Spot[] {
  return texts.flatMap(({ data, parentElement: owner }) => {
    if (!owner || !rightToLeft.test(data) || !owner.checkVisibility()) return [];
    const { direction, unicodeBidi } = getComputedStyle(owner);
    return direction === 'ltr' && unicodeBidi !== 'plaintext' ? spotOf(owner, '', data) : [];
  });
}

async function runAxe(engine: typeof axe): Promise<Pick<PageSurvey, 'axeVersion' | 'violations'>> {
  const { violations } = await engine.run(document, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations'],
    elementRef: true,
    selectors: false,
    // Neither a request nor a message to a frame, which the app could notice.
    preload: false,
    iframes: false,
  });
  const spotsOf = ({ element, any, all, none }: axe.NodeResult): Spot[] =>
    element ? [spotOf(element, [...all, ...none, ...any][0]?.message)] : [];
  // WCAG excuses the faintness of an inactive control, and many style sheets mark one only by this class.
  const isExcused = (rule: string, { element }: axe.NodeResult): boolean =>
    rule === 'color-contrast' && Boolean(element?.closest('.disabled'));
  return {
    axeVersion: engine.version,
    violations: violations.map(({ id, help, impact, nodes }) => ({
      rule: id,
      help,
      impact: impact ?? '',
      spots: nodes
        .filter((node) => !isExcused(id, node))
        .slice(0, mostSpots)
        .flatMap(spotsOf),
    })),
  };
}

/** A thorough survey needs axe-core to have been put in the page. */
export async function survey(isThorough: boolean): Promise<PageSurvey | undefined> {
  if (!document.body) return undefined;
  const most = mostTexts[isThorough ? 'thorough' : 'quick'];
  const texts = gatherTexts(document.body, [], most);
  const found = {
    ...readVitals(),
    direction: getComputedStyle(document.body).direction,
    language: document.documentElement.lang,
    clipped: clippedTexts(texts).slice(0, mostSpots),
    backwards: backwardTexts(texts).slice(0, mostSpots),
    partial: texts.length > most,
  };
  const engine = installedAxe();
  if (!isThorough || !engine) return found;
  const late = new Promise<undefined>((resolve) => startTimer(() => resolve(undefined), longestAxeMs));
  return { ...found, ...(await Promise.race([runAxe(engine).catch(() => undefined), late])) };
}
