// An empty cell of `data` may be typed or expected as a value. Where it says what a step is about, the step would ask less than it reads.
import { type Action, type Fact, FactKind, type Locator, type Step } from '@qa-agent/proto';
import { bind, type Variables } from '@qa-agent/text/templates';

const ofLocator = (locator: Locator | undefined): string[] => (locator ? [locator.label, locator.within] : []);
const ofAction = ({ element, destination }: Action): string[] => [...ofLocator(element), ...ofLocator(destination)];
const ofFact = (fact: Fact | undefined): string[] =>
  fact ? [fact.within, fact.kind === FactKind.AT_ROUTE ? fact.text : ''] : [];

function narrowingTexts({ body }: Step): string[] {
  switch (body.case) {
    case 'action':
      return ofAction(body.value);
    case 'sequence':
      return body.value.actions.flatMap(ofAction);
    case 'check':
      return ofFact(body.value);
    case 'condition':
      return ofFact(body.value.fact);
    case 'read':
      return ofLocator(body.value.element);
    case 'goal':
      return body.value.via.flatMap(narrowingTexts);
    case 'download':
      return [body.value.contains];
    case 'email':
      return [body.value.to, body.value.subject, body.value.contains, body.value.follow ?? ''];
    default:
      return [];
  }
}

/** The first such text that the variables leave empty, as it is written. */
export function leftBlank(step: Step, variables: Variables): string | undefined {
  return narrowingTexts(step).find((text) => text.trim() !== '' && bind(text, variables).trim() === '');
}
