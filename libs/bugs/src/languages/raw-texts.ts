// Text that a program left unfinished or garbled. These are marks of syntax, which no model is needed to see.
import type { Screen } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';
import { type Flaw, inView } from './flaw.ts';

// How Windows-1252 shows the bytes that follow the first of a UTF-8 character.
const trailing = '[\\u0080-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';

const marks: [rule: string, meaning: string, patterns: RegExp[]][] = [
  [
    'placeholder',
    'a placeholder that was not filled in',
    [
      /\{\{\s*[\w.]+\s*\}\}|(?<!\$)\{(\d|[a-z]\w+)\}|\$\{(?!secret\.)[\w.]+\}|%\{\w+\}|\{\w+, (plural|select),/,
      /%!\w?\((EXTRA|MISSING|BADINDEX|\w+=)|%\(\w+\)[sd]|(?<![\w%])%(\d\$)?[sd@](?!\w)/,
      /\[object Object\]|\bNaN\b|\bInvalid Date\b|(^|[,:] )undefined\b(?! [a-z]+ )/,
    ],
  ],
  [
    'raw-key',
    'a message key',
    [
      /^(?!www\.)(?!.*\.(com|org|net|io|dev|co|uk|de|jp|gz|js|ts|json|pdf|txt|csv)$)([a-z][\w-]*(\.[a-z][\w-]*){2,}|[a-z]\w*\.[a-z]+(_[a-z]+)+)$/i,
      /translation missing|missing translation|\[missing "[^"]+" translation\]|\?\?\?[\w.]+\?\?\?/i,
    ],
  ],
  [
    'encoding',
    'text in a broken encoding',
    [
      // One such pair can be an accented letter before a quotation mark, unless it starts with these.
      new RegExp(`\\ufffd|[ÃÂ](?![’”…])${trailing}|â[€‚„]${trailing}|ðŸ|([Ä-ß]${trailing}|[à-ï]${trailing}{2}){2}`),
      /&(amp|quot|apos|nbsp|#\d{2,4}|#x[\da-f]{2,4});/i,
    ],
  ],
];

export function rawTexts({ elements }: Screen): Flaw[] {
  return elements.flatMap((element, index) => {
    const repeatsParts = elements[index + 1]?.parent === index && element.role !== 'text';
    const text = repeatsParts ? '' : (element.text || element.placeholder || element.name).slice(0, 2000);
    return marks
      .filter(([, , patterns]) => patterns.some((pattern) => pattern.test(text)))
      .map(([rule, meaning]) => ({ rule, message: `${quote(text)} shows ${meaning}`, bounds: inView(element) }));
  });
}
