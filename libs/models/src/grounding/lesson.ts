// A training example is the very question that the service will ask, with the reply that it would accept.
import type { CoordinateFamily } from '../client/index.ts';
import { CONVENTIONS, extentOf } from './conventions.ts';
import { buildPointingQuestion, type Place } from './pointing-question.ts';
import { resizeScreenshot } from './resize-screenshot.ts';

export interface Lesson {
  /** Empty for a family that has none. */
  system: string;
  /** Comes before `user`, in the same turn. */
  jpeg: Uint8Array;
  user: string;
  answer: string;
}

const pair = (x: number, y: number): string => `(${x},${y})`;
const list = (x: number, y: number): string => `[${x}, ${y}]`;
const json = (x: number, y: number): string => `{"x": ${x}, "y": ${y}}`;
const qwen = (x: number, y: number): string => `[{"point_2d": [${x}, ${y}]}]`;

/** Each gets pixels or whole thousandths. Families that answer with a box get its corners too. */
const answers: Record<CoordinateFamily, (x: number, y: number, box: number[]) => string> = {
  pixels: json,
  thousandths: list,
  'thousandths-yx': (x, y) => list(y, x),
  'pixels-in-text': list,
  hundredths: (x, y) => list(x / 10, y / 10),
  fractions: (x, y) => list(x / 1000, y / 1000),
  'glm-v': (_x, _y, box) => `<|begin_of_box|>[[${box.join(', ')}]]<|end_of_box|>`,
  holo2: json,
  'qwen3-vl': qwen,
  'qwen2.5-vl': qwen,
  gta1: pair,
  uground: (x, y) => `(${x}, ${y})`,
  'ui-tars-1.5': (x, y) => `Action: click(start_box='${pair(x, y)}')`,
  'holo1.5': (x, y) => `{"action": "click_absolute", "x": ${x}, "y": ${y}}`,
  'os-atlas': (_x, _y, [left, top, right, bottom]) => `(${left},${top}),(${right},${bottom})`,
  'gui-owl-1.5': (x, y) =>
    `<tool_call>\n{"name": "computer_use", "arguments": {"action": "left_click", "coordinate": [${x}, ${y}]}}\n</tool_call>`,
  'mai-ui': (x, y) => `<answer>\n{"coordinate": [${x},${y}]}\n</answer>`,
  gemini: (_x, _y, [left, top, right, bottom]) => `[{"box_2d": [${top}, ${left}, ${bottom}, ${right}]}]`,
};

/** `corners` are the top left and the bottom right of the element. */
export async function lessonFor(
  family: CoordinateFamily,
  screenshot: Buffer,
  instruction: string,
  corners: [Place, Place],
): Promise<Lesson> {
  const convention = CONVENTIONS[family];
  const image = await resizeScreenshot(screenshot, convention.resize);
  const { instructions: system, parts } = buildPointingQuestion(convention, image, instruction);
  const { width, height } = extentOf(convention.space === 'pixels' ? 'pixels' : 'thousandths', image.size);
  const [left = 0, top = 0, right = 0, bottom = 0] = corners.flatMap(({ across, down }) => [
    across * width,
    down * height,
  ]);
  const [x, y] = [
    Math.min(Math.round((left + right) / 2), width - 1),
    Math.min(Math.round((top + bottom) / 2), height - 1),
  ];
  const box = [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)];
  const user = parts.filter((part) => typeof part === 'string').join('\n');
  return { system, jpeg: image.jpeg, user, answer: answers[family](x, y, box) };
}
