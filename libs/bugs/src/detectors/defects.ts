// A defect that a model has named, and its cross-examination by a call that is not shown the model's reasoning.
import type { ShownScreen } from '@qa-agent/models/prompts';
import { askAboutScreen, type Inquiry } from '@qa-agent/models/reasoner';
import { ActionKind, type ActionRecord, BugKind, type Element, type Suspect } from '@qa-agent/proto';
import { labelOf } from '@qa-agent/screen';
import * as z from 'zod';
import type { CaseFile } from './case-file.ts';
import { controlOf } from './view-tree.ts';

const kinds = {
  'error-page': BugKind.ERROR_PAGE,
  'broken-layout': BugKind.BROKEN_LAYOUT,
  'wrong-copy': BugKind.WRONG_COPY,
  'wrong-result': BugKind.WRONG_RESULT,
  'wrong-page': BugKind.WRONG_NAVIGATION,
  'dead-control': BugKind.DEAD_CONTROL,
} as const;

export const defectFormat = z.object({
  kind: z.enum(Object.keys(kinds) as (keyof typeof kinds)[]),
  element: z.number().int().nullable().default(null),
  title: z.string().min(1),
  expected: z.string(),
  observed: z.string().min(1),
});

type Defect = z.infer<typeof defectFormat>;

export interface Argued {
  suspect?: Suspect;
  dismissal?: string;
}

export const innocentCauses =
  'a redesign, a reworded label or message, other test data, a refused sign-in or input, a session that has ended, a page still loading, or a mistake in the test';

export const defectGuide = `Kinds of defect:
- error-page: an error page or message that says the app malfunctioned
- broken-layout: elements that overlap, are cut off, or lie plainly out of place
- wrong-copy: garbled or misspelt text, a raw placeholder, or text that contradicts what happened
- wrong-result: figures or data that contradict each other, the actions just taken or the server's reply
- wrong-page: another page or item than the one that was asked for
- dead-control: a control that did not do its job, even if it changed itself or closed its dialog`;

export const defectReply = `{"kind":"…","element":the index of the element that shows it or null,"title":"a short title for a bug report","expected":"one sentence","observed":"one sentence on what the screen shows"}`;

const defence = `You defend an app against a bug report. Look for the best innocent explanation, such as ${innocentCauses}, and say whether a fair reader would find it plausible. One counts only if it fits all that the screen and the background show: what is in round brackets there was measured. Answer each question from the screen and the background.`;

const withoutDigits = (text: string): string => text.replace(/\d+/g, '0');

/** The one that changed nothing, or else the last that could have done the job. */
export function deadActionIn({ unconfirmed }: CaseFile): ActionRecord | undefined {
  const pressed = unconfirmed.filter(({ action }) => action?.element || action?.kind === ActionKind.PRESS);
  return unconfirmed.findLast(({ idle }) => idle) ?? pressed.at(-1);
}

/** A model's words differ from run to run, so a bug is known by the check that it fails, or by what is pointed at. */
function signatureOf(
  file: CaseFile,
  kind: BugKind,
  url: string,
  element: Element | undefined,
  isCause: boolean,
): string {
  const route = file.routeOf(url);
  const label = element ? withoutDigits(file.general(labelOf(element))) : '';
  if (kind === BugKind.WRONG_COPY) return `${route} ${label}`;
  if (kind === BugKind.ERROR_PAGE || kind === BugKind.WRONG_NAVIGATION) return route;
  if (isCause && file.problem && kind === BugKind.WRONG_RESULT) return file.general(file.problem.text);
  return element ? `${route} ${element.role} ${label}` : route;
}

/** `isCause` says that the defect is why a step failed. */
export async function argue(
  inquiry: Inquiry,
  file: CaseFile,
  shown: ShownScreen,
  defect: Defect,
  story: string[],
  isCause = false,
): Promise<Argued> {
  const element = defect.element === null ? undefined : shown.screen.elements[defect.element];
  const kind = kinds[defect.kind];
  const dead = kind === BugKind.DEAD_CONTROL ? deadActionIn(file) : undefined;
  if (defect.element !== null && !element) return { dismissal: 'the model pointed at an element that is not there' };
  if (kind === BugKind.WRONG_COPY && !element) return { dismissal: 'the model pointed at no text' };
  if (kind === BugKind.DEAD_CONTROL && !dead) return { dismissal: 'the test has used no control' };

  const report = JSON.stringify(defect.observed.slice(0, 500));
  const questions = [
    `Does the screen bear out this report? ${report}`,
    `Is there a plausible innocent explanation for this report? ${report}`,
  ];
  const [borneOut, innocent] = await askAboutScreen(inquiry, defence, questions, shown, story);
  if (!borneOut?.yes || innocent?.yes) return { dismissal: (innocent?.yes ? innocent : borneOut)?.why };

  const suspect = file.suspect(dead ?? file.actions.at(-1), {
    kind,
    signature: dead
      ? `${file.routeOf(dead.before?.url)} ${file.general(controlOf(dead))}`
      : signatureOf(file, kind, shown.screen.url, element, isCause),
    title: defect.title.slice(0, 200),
    expected: defect.expected.slice(0, 500),
    observed: defect.observed.slice(0, 500),
    quote: element ? file.general(labelOf(element)) : '',
    bounds: element?.bounds,
    byModel: true,
  });
  return { suspect };
}
