// What both platforms' nodes are turned into before they become elements.
import type { Grouping, Visibility } from '@qa-agent/proto';
import type { Box } from './box.ts';

export interface View {
  /** Empty for a plain container. */
  role: string;
  /** The developer's id. It is a hint and part of a ref, and never matched on. */
  id: string;
  box: Box;
  children: View[];
  name?: string;
  text?: string;
  value?: string;
  placeholder?: string;
  grouping?: Grouping;
  tappable?: boolean;
  editable?: boolean;
  password?: boolean;
  disabled?: boolean;
  checked?: boolean;
  selected?: boolean;
  focused?: boolean;
  scrolls?: 'vertically' | 'horizontally';
  /** A window over the app's own, which covers some of it and blocks none of the rest. */
  floats?: boolean;
  /** The platform says that it is not displayed, but not why. */
  hidden?: boolean;
  visibility?: Visibility;
}

export interface ViewTree {
  platform: 'android' | 'ios';
  /** The package or bundle in front, where the tree says. */
  app: string;
  title: string;
  width: number;
  height: number;
  views: View[];
  keyboard?: Box;
  /** An iOS keyboard's, each with its identifier and label. */
  keys?: { names: string[]; box: Box }[];
}

export const squeeze = (text: string | undefined): string => (text ?? '').replace(/\s+/g, ' ').trim();

export function numberOf(text: string | undefined): number {
  return Math.abs(Number(text)) < 1e7 ? Number(text) : 0;
}

/** The views and all that is in them, parents first. */
export function flatten(views: View[], into: View[] = []): View[] {
  for (const view of views) {
    into.push(view);
    flatten(view.children, into);
  }
  return into;
}

export const isControl = ({ tappable, editable }: View): boolean => Boolean(tappable || editable);
