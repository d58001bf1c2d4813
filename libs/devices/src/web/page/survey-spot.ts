import type { Box } from './box.ts';

export interface Spot {
  bounds: Box;
  markup: string;
  text: string;
  detail: string;
}

// Longer text is left out and never cut, since half of a secret could not be redacted.
const longestText = 2000;
const whole = (text: string): string => (text.length > longestText ? '' : text.replace(/\s+/g, ' ').trim());

export function spotOf(element: Element, detail = '', text = element.textContent ?? ''): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  const id = element.getAttribute('id');
  const classes = (element.getAttribute('class') ?? '').split(/\s+/).filter(Boolean);
  const markup = [element.localName + (id ? `#${id}` : ''), ...classes].join('.');
  return { bounds: { x, y, width, height }, markup: whole(markup), text: whole(text), detail: whole(detail) };
}
