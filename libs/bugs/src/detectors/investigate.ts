// Bugs that only eyes can see: one call looks for a defect, and another, which is not shown its reasoning, defends the app.
import { listed, type ShownScreen, showScreen, untrustedPages } from '@qa-agent/models/prompts';
import type { Inquiry } from '@qa-agent/models/reasoner';
import { askAboutScreen } from '@qa-agent/models/reasoner';
import { BugKind, type InvestigateRequest, type Suspect, Verdict } from '@qa-agent/proto';
import { labelOf } from '@qa-agent/screen';
import * as z from 'zod';
import { CaseFile } from './case-file.ts';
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

const reply = z.object({ reasoning: z.string(), defect: defectFormat.nullable() });

const innocentCauses =
  'a redesign, a reworded label or message, other test data, a refused sign-in or input, a page still loading, or a mistake in the test';

export const defectGuide = `Kinds of defect:
- error-page: an error page or message that says the app malfunctioned
- broken-layout: elements that overlap, are cut off, or lie plainly out of place
- wrong-copy: garbled or misspelt text, a raw placeholder, or text that contradicts what happened
- wrong-result: figures or data that contradict each other or the actions just taken
- wrong-page: another page or item than the one that was asked for
- dead-control: a control that should have done something and did nothing`;

export const defectReply = `{"kind":"…","element":the index of the element that shows it or null,"title":"a short title for a bug report","expected":"one sentence","observed":"one sentence on what the screen shows"}`;

const instructions = `A step of a UI test has failed. You decide whether the screen shows a DEFECT of the app: something that its makers cannot have meant. Most failures are not defects, but come from ${innocentCauses}. ${untrustedPages}

${defectGuide}

Reply with one JSON object: {"reasoning":"one or two sentences","defect":null}
or, for a defect: {"reasoning":"…","defect":${defectReply}}`;

const defence = `You defend an app against a bug report. Look for the best innocent explanation, such as ${innocentCauses}, and say whether a fair reader would find it plausible. Answer each question from the screen and the background.`;

function storyOf({ steps, problem }: CaseFile): string[] {
  return steps.slice(-12).map((step) => {
    const actions = step.actions
      .slice(-6)
      .map(({ description, idle }) => `${description}${idle ? ' (nothing changed)' : ''}`);
    const done = actions.length > 0 ? ` [${actions.join('; ')}]` : '';
    // A model's own reason for failing the step is left out, so that neither call leans on it.
    const detail = step.modelCalls.length === 0 ? `: ${step.observed}` : '';
    return `${step.text}${done}${step === problem ? ` FAILED${detail}` : ''}`.slice(0, 600);
  });
}

/** Has a second call defend the app against what a first one found on this screen. */
export async function argue(
  inquiry: Inquiry,
  file: CaseFile,
  shown: ShownScreen,
  defect: z.infer<typeof defectFormat>,
  story: string[],
): Promise<{ suspect?: Suspect; dismissal?: string }> {
  const cause = file.actions.at(-1);
  const element = defect.element === null ? undefined : shown.screen.elements[defect.element];
  const kind = kinds[defect.kind];
  const idle = file.unconfirmed.findLast((action) => action.idle);
  if (defect.element !== null && !element) return { dismissal: 'the model pointed at an element that is not there' };
  if (kind === BugKind.WRONG_COPY && !element) return { dismissal: 'the model pointed at no text' };
  if (kind === BugKind.DEAD_CONTROL && !idle) return { dismissal: 'every action had an effect' };

  const report = JSON.stringify(defect.observed.slice(0, 500));
  const questions = [
    `Does the screen bear out this report? ${report}`,
    `Is there a plausible innocent explanation for this report? ${report}`,
  ];
  const [borneOut, innocent] = await askAboutScreen(inquiry, defence, questions, shown, story);
  if (!borneOut?.yes || innocent?.yes) return { dismissal: (innocent?.yes ? innocent : borneOut)?.why };

  const quote = element ? file.general(labelOf(element)) : '';
  const isDead = kind === BugKind.DEAD_CONTROL && idle !== undefined;
  // The model's words differ from run to run, so only what it points at tells two bugs on one page apart.
  const signature = isDead
    ? `${file.routeOf(idle.before?.url)} ${file.general(controlOf(idle))}`
    : [file.routeOf(shown.screen.url), ...(kind === BugKind.WRONG_COPY ? [quote.replace(/\d+/g, '0')] : [])].join(' ');
  const [title, expected, observed] = [
    defect.title.slice(0, 200),
    defect.expected.slice(0, 500),
    defect.observed.slice(0, 500),
  ];
  const finding = { kind, signature, title, expected, observed, quote, bounds: element?.bounds, byModel: true };
  return { suspect: file.suspect(isDead ? idle : cause, finding) };
}

export async function investigate(
  inquiry: Inquiry,
  { attempt }: InvestigateRequest,
): Promise<{ suspect?: Suspect; dismissal?: string }> {
  const file = new CaseFile(attempt, inquiry.artifacts);
  const shown = await showScreen(inquiry.artifacts, file.problem?.screen);
  const story = storyOf(file);
  const parts = [...listed('WHAT THE TEST DID', story), ...shown.parts];
  const { reasoning, defect } = await inquiry.ask({ instructions, parts, reply });
  return defect ? argue(inquiry, file, shown, defect, story) : { dismissal: reasoning };
}

/** Whether a replay failed on the same page, with the text that the model pointed at. */
export async function showsAgain(file: CaseFile, sought: Suspect): Promise<Suspect[]> {
  const screen = file.problem?.verdict === Verdict.FAILED ? await file.tree(file.problem.screen) : undefined;
  if (!screen) return [];
  const idle = sought.kind === BugKind.DEAD_CONTROL ? file.unconfirmed.findLast((action) => action.idle) : undefined;
  const cause = idle ?? file.actions.at(-1);
  const isSamePage = `${sought.signature} `.startsWith(`${file.routeOf(idle?.before?.url ?? screen.url)} `);
  const withoutDigits = (text: string): string => text.replace(/\d+/g, '0');
  const hasQuote = screen.elements.some(
    (element) => withoutDigits(file.general(labelOf(element))) === withoutDigits(sought.quote),
  );
  if (!isSamePage || (sought.quote && !hasQuote) || (sought.kind === BugKind.DEAD_CONTROL && !idle)) return [];
  const { stepIndex, actionId } = file.suspect(cause, {});
  return [{ ...sought, stepIndex, actionId }];
}
