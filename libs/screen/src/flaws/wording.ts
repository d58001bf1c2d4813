import type { Element } from '@qa-agent/proto';
import { quote } from '../text.ts';
import { labelOf } from '../tree.ts';

/** Without a label's colon, after which the rest of a sentence would read as its value, and might be blanked as a secret. */
export const inWords = (element: Element | undefined): string =>
  element
    ? `${element.role} ${quote((element.text || labelOf(element) || element.hint).replace(/:$/, ''), 60)}`
    : 'a text';
