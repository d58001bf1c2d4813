import type { Element, Screen } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';
import type { Flaw, Sight } from './finding.ts';

const marks: [rule: string, meaning: string, pattern: RegExp][] = [
  [
    'placeholder',
    'a placeholder that was not filled in',
    /\{\{\s*[\w.]+\s*\}\}|(?<!\$)\{(\d|[a-z]\w+)\}|\$\{(?!secret\.)[\w.]+\}|%\{\w+\}|%\(\w+\)[sd]|(?<![\w%])%(\d\$)?[sd@](?!\w)|\[object Object\]/,
  ],
  [
    'raw-key',
    'a message key',
    /^(?!www\.)(?!.*\.(com|org|net|io|dev|co|uk|de|jp|gz|js|ts|json|pdf|txt|csv)$)([a-z][\w-]*(\.[a-z][\w-]*){2,}|[a-z]\w*\.[a-z]+(_[a-z]+)+)$|translation missing|missing translation/i,
  ],
  ['encoding', 'text in a broken encoding', /\ufffd|[ÃÂ][\u0080-\u00bf]|â€[™œ\u009d“”˜¦]|ã[\u0081‚ƒ]./],
];

const shownBy = ({ text, placeholder }: Element): string => text || placeholder;

export function rawTexts({ elements }: Screen): Flaw[] {
  return elements.flatMap((element, index) => {
    const text =
      elements[index + 1]?.parent === index && element.role !== 'text' ? '' : shownBy(element).slice(0, 2000);
    return marks
      .filter(([, , pattern]) => pattern.test(text))
      .map(([rule, meaning]) => ({ rule, message: `${quote(text)} shows ${meaning}`, element }));
  });
}

/** Only the app's own wording counts: headings, links and body text are often data, such as a name. */
function wordingOf({ screen }: Sight): Element[] {
  return screen.elements.filter(
    (element) =>
      ['button', 'tab', 'menuitem', 'textbox', 'searchbox'].includes(element.role) &&
      /\p{L}{4}/u.test(shownBy(element) || element.name),
  );
}

/** Wording that one test shows in the first language that it ran in and, unchanged, in another. */
export function untranslated(sights: Sight[], languageOf: (sight: Sight) => string): [Sight, Flaw][] {
  const originals = new Map<string, { language: string; texts: Set<string> }>();
  return sights.flatMap((sight) => {
    const original = originals.get(sight.test.name) ?? { language: languageOf(sight), texts: new Set() };
    originals.set(sight.test.name, original);
    const wording = wordingOf(sight).map((element) => ({ element, text: shownBy(element) || element.name }));
    if (languageOf(sight) === original.language) {
      for (const { text } of wording) original.texts.add(text);
      return [];
    }
    return wording
      .filter(({ text }) => original.texts.has(text))
      .map(({ element, text }): [Sight, Flaw] => [
        sight,
        {
          rule: 'untranslated',
          message: `${quote(text)} reads the same in ${languageOf(sight)} as in ${original.language}`,
          element,
        },
      ]);
  });
}
