import type { Element, Screen } from '@qa-agent/proto';
import { ancestorsOf } from '@qa-agent/screen';
import { blank, type Redactor, redactAcross } from '@qa-agent/text/secrets';

const hiddenPassword = '••••••';

function redactElement(
  element: Element,
  redact: Redactor,
  redactLink: Redactor,
  typedSecret: string | undefined,
): Element {
  const { name, text, value, placeholder, link, hint, options, inputType } = element;
  const shownValue = inputType === 'password' ? hiddenPassword : (typedSecret ?? redact(value));
  return {
    ...element,
    name: name && redact(name),
    text: text && redact(text),
    value: value && shownValue,
    placeholder: placeholder && redact(placeholder),
    tooltip: element.tooltip && redact(element.tooltip),
    link: link && redactLink(link),
    // A hint is cut short, perhaps in the middle of a secret.
    hint: hint && redact(hint).replace(hint.length >= 60 ? /\S*$/ : /$/, ''),
    options: options.map(redact),
    selectors: element.selectors.map(redact),
  };
}

/** Hides each secret that is spread over elements, such as blocks of a key or the boxes of a code. */
function withoutSplitSecrets(screen: Screen, redact: Redactor): Element[] {
  const { elements } = screen;
  const pieces = elements.flatMap(({ role, text, value, inputType }, index) => {
    const repeatsParts = role !== 'text' && elements[index + 1]?.parent === index;
    const piece = inputType === 'password' ? '' : value || (repeatsParts ? '' : text);
    return piece ? [{ index, piece }] : [];
  });
  const hidden = redactAcross(
    pieces.map(({ piece }) => piece),
    redact,
  );
  if (hidden.length === 0) return elements;
  const result = [...elements];
  pieces.forEach(({ index, piece }, position) => {
    const by = hidden[position];
    if (by === undefined) return;
    const swap = (text: string): string => (text === piece ? by : text);
    // What holds the piece may be named after it.
    for (const at of [index, ...ancestorsOf(screen, index)]) {
      const element = result[at];
      if (element)
        result[at] = { ...element, name: swap(element.name), text: swap(element.text), value: swap(element.value) };
    }
  });
  return result;
}

/** Two links that differ only in a credential still lead to different places, so they are numbered. */
function linkRedactor(redact: Redactor): Redactor {
  const alike = new Map<string, Map<string, number>>();
  return (link) => {
    const redacted = redact(link);
    if (redacted === link) return link;
    const numbers = alike.get(redacted) ?? new Map<string, number>();
    const number = numbers.get(link) ?? numbers.size + 1;
    alike.set(redacted, numbers.set(link, number));
    return number === 1 ? redacted : redacted.replace(blank, `${blank}-${number}`);
  };
}

export function redactScreen(screen: Screen, redact: Redactor, secretFields: ReadonlyMap<string, string>): Screen {
  const redactLink = linkRedactor(redact);
  return {
    ...screen,
    url: redactLink(screen.url),
    title: redact(screen.title),
    passedNotices: screen.passedNotices.map(redact),
    appearance: screen.appearance && {
      ...screen.appearance,
      marks: screen.appearance.marks.map((mark) => ({
        ...mark,
        markup: mark.markup && redact(mark.markup),
        detail: mark.detail && redact(mark.detail),
      })),
    },
    elements: withoutSplitSecrets(screen, redact).map((element) =>
      redactElement(element, redact, redactLink, secretFields.get(element.ref)),
    ),
  };
}
