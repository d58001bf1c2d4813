import { type Action, ActionKind, type Locator } from '@qa-agent/proto';
import { quote, signatureInWords } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';

function locatorInWords(locator: Locator | undefined): string {
  if (!locator) return '';
  if (locator.signature) return signatureInWords(locator.signature);
  const { labelSelects, nth } = locator.picking ?? {};
  return `${labelSelects ? display(locator.label) : quote(display(locator.label))}${nth ? ` (number ${nth})` : ''}`;
}

export function actionInWords({ kind, element, destination, value, moreFiles }: Action): string {
  const verb = ActionKind[kind].toLowerCase().replace('_', ' ');
  const [what, text] = [locatorInWords(element), quote(display(value))];
  const words: Partial<Record<ActionKind, string>> = {
    [ActionKind.TYPE]: `type ${text} into ${what}`,
    [ActionKind.SELECT]: `select ${text} from ${what}`,
    [ActionKind.UPLOAD]: `upload ${[text, ...moreFiles.map((name) => quote(display(name)))].join(', ')} into ${what}`,
    [ActionKind.DRAG]: `drag ${what} to ${locatorInWords(destination)}`,
    [ActionKind.SWITCH_PERSON]: `go on as ${display(value)}`,
    [ActionKind.BACK]: 'go back',
  };
  return words[kind] ?? [verb, value && text, what].filter(Boolean).join(' ');
}
