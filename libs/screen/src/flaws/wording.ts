import type { Element } from '@qa-agent/proto';
import { quote } from '../text.ts';
import { labelOf } from '../tree.ts';

export const inWords = (element: Element | undefined): string =>
  element ? `${element.role} ${quote(element.text || labelOf(element) || element.hint, 60)}` : 'a text';
