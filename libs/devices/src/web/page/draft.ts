import type { FrameElement } from './api.ts';
import type { Area, Clip } from './clipping.ts';

export type Traits = Omit<FrameElement, 'parent' | 'ref' | 'bounds'>;

/** An element of the view tree while it is being built. */
export interface Draft {
  /** What stands for it on screen: itself, or the label of a hidden input. */
  element: Element;
  identity: Node;
  traits: Traits;
  area: Area;
  clip: Clip;
  /** The dialog or fixed element that it floats in. */
  layer: Element | undefined;
  children: Draft[];
}

export function* descendants(drafts: Draft[]): Generator<Draft> {
  const stack = drafts.toReversed();
  for (let draft = stack.pop(); draft; draft = stack.pop()) {
    yield draft;
    for (let index = draft.children.length - 1; index >= 0; index--) stack.push(draft.children[index] as Draft);
  }
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
