import type { Element, Screen } from '@qa-agent/proto';
import type { Redactor } from '@qa-agent/secrets';

const hiddenPassword = '••••••';

function redactElement(element: Element, redact: Redactor, typedSecret: string | undefined): Element {
  const { name, text, value, placeholder, link, hint, options, inputType } = element;
  const shownValue = inputType === 'password' ? hiddenPassword : (typedSecret ?? redact(value));
  return {
    ...element,
    name: name && redact(name),
    text: text && redact(text),
    value: value && shownValue,
    placeholder: placeholder && redact(placeholder),
    tooltip: element.tooltip && redact(element.tooltip),
    link: link && redact(link),
    // A hint is cut short, perhaps in the middle of a secret.
    hint: hint && redact(hint).replace(hint.length >= 60 ? /\S*$/ : /$/, ''),
    options: options.map(redact),
  };
}

export function redactScreen(screen: Screen, redact: Redactor, secretFields: ReadonlyMap<string, string>): Screen {
  return {
    ...screen,
    url: redact(screen.url),
    title: redact(screen.title),
    passedNotices: screen.passedNotices.map(redact),
    elements: screen.elements.map((element) => redactElement(element, redact, secretFields.get(element.ref))),
  };
}
