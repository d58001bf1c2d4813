// Every confirmed action on an element says where an instruction points on a screenshot.

import { ActionKind, type GoldenAction, type GoldenCase, type Rect, type ScreenRef } from '@qa-agent/proto';
import { signatureInWords } from '@qa-agent/screen';
import { sha256 } from '@qa-agent/text/digest';
import { display } from '@qa-agent/text/templates';
import { isNegative } from '../golden/filter.ts';
import { DatasetProblem } from '../golden/problem.ts';

export interface GroundingExample {
  app: string;
  screen: ScreenRef;
  instruction: string;
  /** Left, top, right and bottom, in the screen's units. */
  box: [number, number, number, number];
}

const verbs: Partial<Record<ActionKind, string>> = {
  [ActionKind.TAP]: 'Tap',
  [ActionKind.DOUBLE_TAP]: 'Double-tap',
  [ActionKind.LONG_PRESS]: 'Long-press',
  [ActionKind.RIGHT_CLICK]: 'Right-click',
  [ActionKind.HOVER]: 'Hover over',
  [ActionKind.TYPE]: 'Type into',
  [ActionKind.SELECT]: 'Select from',
  [ActionKind.UPLOAD]: 'Upload into',
  [ActionKind.DRAG]: 'Drag',
};
const heldOutShare = 0.2;
const mentionsSecret = (text: string): boolean => text.includes('${secret.');

/** What was typed is left out: it says nothing about where, and it may be a password that the test spells out. */
function instructionOf({ action, instruction, description }: GoldenAction): string | undefined {
  const [verb, { signature, offset } = {}] = [action && verbs[action.kind], action?.element];
  if (!action || !verb) return undefined;
  const tellsValue = action.kind === ActionKind.TYPE && instruction.includes(display(action.value));
  if (instruction && instruction !== description && !tellsValue && !mentionsSecret(instruction)) return instruction;
  // A signature cannot put a nameless icon, one of several twins or a place on a canvas into words.
  if (!signature || !(signature.name || signature.text) || signature.twin || offset) return undefined;
  const written = `${verb} ${signatureInWords(signature)}`;
  return mentionsSecret(written) ? undefined : written;
}

/** The part that is on the screen, if that includes the centre. */
function visiblePart({ x, y, width, height }: Rect, screen: ScreenRef): GroundingExample['box'] | undefined {
  const [across, down] = [x + width / 2, y + height / 2];
  if (!(width >= 1 && height >= 1 && across > 1 && down > 1 && across < screen.width && down < screen.height))
    return undefined;
  return [Math.max(x, 0), Math.max(y, 0), Math.min(x + width, screen.width), Math.min(y + height, screen.height)];
}

function examplesIn({ app, tasks }: GoldenCase): GroundingExample[] {
  const confirmed = tasks
    .filter((task) => !isNegative(task) && !task.label?.rejected)
    .flatMap(({ actions }) => actions);
  return confirmed.flatMap((golden) => {
    const { screen, label } = golden;
    const [instruction, box] = [instructionOf(golden), screen && golden.box && visiblePart(golden.box, screen)];
    if (!screen?.screenshotKey || !instruction || !box || label?.rejected) return [];
    return { app: app || hostOf(screen.url), screen, instruction, box };
  });
}

export function hostOf(url: string): string {
  return (URL.canParse(url) && new URL(url).host) || 'app';
}

/** Two examples are one if they say the same of the same box on the same page, whatever else has changed there. */
export function groundingExamples(cases: GoldenCase[]): GroundingExample[] {
  const seen = new Set<string>();
  return cases.flatMap(examplesIn).filter(({ app, screen, instruction, box }) => {
    const keys = [[app, screen.place], screen.screenshotKey].map((where) =>
      JSON.stringify([where, instruction.toLowerCase(), box.map(Math.round)]),
    );
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}

/** No app is on both sides. With none named, a fifth of them is held out, chosen by the hashes of their names. */
export function splitByApp(
  examples: GroundingExample[],
  named: string[] = [],
): Record<'train' | 'test', GroundingExample[]> {
  const apps = [...new Set(examples.map(({ app }) => app))].sort((a, b) => sha256(a).localeCompare(sha256(b)));
  const unknown = named.find((app) => !apps.includes(app));
  if (unknown !== undefined)
    throw new DatasetProblem(`no example is from "${unknown}"; the apps are ${apps.join(', ')}`);
  const heldOut = named.length > 0 ? named : apps.slice(0, apps.length > 1 ? Math.ceil(apps.length * heldOutShare) : 0);
  const test = examples.filter(({ app }) => heldOut.includes(app));
  // One app can go by two names, such as two ports.
  const tested = new Set(test.map(({ screen }) => screen.screenshotKey));
  return {
    train: examples.filter(({ app, screen }) => !heldOut.includes(app) && !tested.has(screen.screenshotKey)),
    test,
  };
}
