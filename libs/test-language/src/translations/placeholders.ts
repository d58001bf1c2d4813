// Marks the placeholders of every format alike, and spells out the alternatives of an ICU message.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { translationLimits } from './limits.ts';
import type { Forms } from './table.ts';

// Characters that Unicode keeps free for a program's own use.
export const mark = (name: string): string => `\ufdd0${name.replace(/[^\p{L}\p{N}_.-]/gu, '')}\ufdd1`;
export const marked = /\ufdd0([^\ufdd0\ufdd1]*)\ufdd1/;

const word = String.raw`[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,80}`;
const conversion = String.raw`[-+#0,]?\d{0,3}(?:\.\d{1,3})?(?:ll|l|h|z)?[sdifu@vqrS]`;
const placeholder = new RegExp(
  [
    '%%',
    // i18next, Handlebars and Go: {{name}}, {{- name}}, {{name, format}}, {{.Name}}. Before 2.0, __name__.
    String.raw`\{\{\{?-? ?\.?(${word}) ?(?:,[^{}]*)?\}?\}\}`,
    String.raw`__(\p{L}[\p{L}\p{N}]{0,80})__`,
    // ICU, Python, .NET, Rails and templates: {name}, {0}, {n:d}, %{name}, ${name}.
    String.raw`(?:%|\$(?=\{\p{L}))?\{ ?(${word})(?:![rs])?(?::[^{}]{0,20})? ?\}`,
    String.raw`%\((${word})\)${conversion}`,
    String.raw`%(\d{1,2})\$${conversion}`,
    String.raw`%\[(\d{1,2})\]${conversion}`,
    String.raw`(?<!\d)%${conversion}|\{\}`,
  ].join('|'),
  'gu',
);

function markPlaceholders(text: string): string {
  let position = 0;
  return text.replace(placeholder, (whole: string, ...groups: unknown[]): string => {
    if (whole === '%%') return '%';
    const name = groups.slice(0, -2).find((group): group is string => group !== undefined);
    return mark(name ?? String(++position));
  });
}

function expand(elements: MessageFormatElement[], counted: string): Forms {
  return elements.reduce<Forms>(
    (heads, element) => {
      const tails = alternativesOf(element, counted);
      const joined = heads.flatMap(([form, head]) =>
        tails.map(([more, tail]): Forms[number] => [`${form} ${more}`.trim(), head + tail]),
      );
      return joined.slice(0, translationLimits.forms);
    },
    [['', '']],
  );
}

function alternativesOf(element: MessageFormatElement, counted: string): Forms {
  if (element.type === TYPE.literal) return [['', element.value]];
  if (element.type === TYPE.pound) return [['', mark(counted)]];
  if (element.type !== TYPE.plural && element.type !== TYPE.select) return [['', mark(element.value)]];
  const inner = element.type === TYPE.plural ? element.value : counted;
  return Object.entries(element.options).flatMap(([option, { value }]) =>
    expand(value, inner).map(([form, text]): Forms[number] => [`${option} ${form}`.trim(), text]),
  );
}

const icuArgument = /(?<!\{)\{\s*[\p{L}\p{N}_]+\s*,\s*(plural|select|selectordinal|number|date|time)\b/u;

/**
 * Only a typed argument shows that a message is ICU. Any other goes without its quoting, which would swallow the
 * placeholder in "l'{name}" and in "Delete '{name}'?".
 */
export function formsOf(text: string): Forms {
  if (icuArgument.test(text)) {
    try {
      return expand(parse(text, { ignoreTag: true, requiresOtherClause: false }), '');
    } catch {
      // One message that a translator broke must not stop a run. The page will show it as it is.
    }
  }
  return [['', markPlaceholders(/\{\p{L}|\{\d/u.test(text) ? text.replaceAll("''", "'") : text)]];
}
