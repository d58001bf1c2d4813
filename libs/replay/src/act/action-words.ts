import { type Action, ActionKind, type Locator } from '@qa-agent/proto';
import { quote, signatureInWords } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';

function locatorInWords(locator: Locator | undefined): string {
  if (!locator) return '';
  return locator.signature ? signatureInWords(locator.signature) : quote(display(locator.label));
}

export function actionInWords({ kind, element, destination, value }: Action): string {
  const verb = ActionKind[kind].toLowerCase().replace('_', ' ');
  const [what, text] = [locatorInWords(element), quote(display(value))];
  const words: Partial<Record<ActionKind, string>> = {
    [ActionKind.TYPE]: `type ${text} into ${what}`,
    [ActionKind.SELECT]: `select ${text} from ${what}`,
    [ActionKind.UPLOAD]: `upload ${text} into ${what}`,
    [ActionKind.DRAG]: `drag ${what} to ${locatorInWords(destination)}`,
    [ActionKind.SWITCH_PERSON]: `go on as ${display(value)}`,
    [ActionKind.BACK]: 'go back',
  };
  return words[kind] ?? [verb, value && text, what].filter(Boolean).join(' ');
}
