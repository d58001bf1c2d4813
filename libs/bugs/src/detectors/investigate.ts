// Bugs that only eyes can see, on the screen of a failed step: the one that failed it, and others beside that.
import {
  factFormat,
  factGuide,
  listed,
  relationFormat,
  relationGuide,
  relationToFact,
  showScreen,
  toFact,
  untrustedPages,
} from '@qa-agent/models/prompts';
import type { Inquiry } from '@qa-agent/models/reasoner';
import {
  BugKind,
  type Fact,
  FactKind,
  type InvestigateRequest,
  type Screen,
  type Suspect,
  Verdict,
} from '@qa-agent/proto';
import { containsWords, labelOf, verifyFact } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import * as z from 'zod';
import { CaseFile } from './case-file.ts';
import { type Argued, argue, deadActionIn, defectFormat, defectGuide, defectReply, innocentCauses } from './defects.ts';
import { storyOf } from './story.ts';

const mostOthers = 2;

const finding = defectFormat.extend({
  facts: z.array(factFormat).default([]),
  relations: z.array(relationFormat).default([]),
});
const reply = z.object({ reasoning: z.string(), defect: finding.nullable(), others: z.array(finding).default([]) });

const instructions = `A step of a UI test has failed. You decide whether the screen shows a DEFECT of the app: something that its makers cannot have meant. Most failures are not defects, but come from ${innocentCauses}. What is in round brackets after an action was measured. ${untrustedPages}

${defectGuide}

Reply with one JSON object: {"reasoning":"one or two sentences","defect":null,"others":[]}
- "defect": the one that made the step fail, or null if none did.
- "others": at most ${mostOthers} plain defects on this screen with another cause, which would be there even if the step passed. Usually none.
Each is ${defectReply.slice(0, -1)},"facts":[],"relations":[]}
Its "facts" and "relations" are false now and will be true once it is fixed. Leave them empty if only eyes can tell.

${factGuide}

${relationGuide}`;

/** Those that are false now. A text that is to be shown must be known from somewhere, or a fix would not bring it. */
function mendedFacts(file: CaseFile, screen: Screen, claimed: Fact[]): Fact[] {
  const known = [
    ...file.steps.map(({ text }) => text),
    ...file.actions.flatMap(({ contract }) => contract?.texts ?? []),
    ...screen.elements.map(({ text }) => text),
  ].join('\n');
  return claimed.filter((fact) => {
    const { holds, unclear, placeFound } = verifyFact(screen, fact).result;
    if (fact.relation && !placeFound) return false;
    return !holds && !unclear && (fact.kind !== FactKind.SHOWS || containsWords(known, display(fact.text)));
  });
}

export async function investigate(inquiry: Inquiry, { attempt }: InvestigateRequest): Promise<Argued> {
  const file = new CaseFile(attempt, inquiry.artifacts);
  const shown = await showScreen(inquiry.artifacts, file.problem?.screen);
  const story = await storyOf(file, shown.screen);
  const parts = [...listed('WHAT THE TEST DID', story), ...shown.parts];
  const { reasoning, defect, others } = await inquiry.ask({ instructions, parts, reply });
  // Where a thing lies on the page cannot be why its place holds another value.
  const hasWrongValue = file.problem?.check?.facts.some(
    ({ holds, placeFound, otherNumbers }) => !holds && (placeFound || otherNumbers),
  );
  const cause = defect?.kind === 'broken-layout' && hasWrongValue ? undefined : defect;

  const suspects: Suspect[] = [];
  let dismissal = cause ? undefined : reasoning;
  for (const one of [...(defect ? [defect] : []), ...others.slice(0, mostOthers)]) {
    const { suspect, ...argued } = await argue(inquiry, file, shown, one, story, one === cause);
    if (one === cause) ({ dismissal } = argued);
    if (!suspect || suspects.some(({ kind, signature }) => kind === suspect.kind && signature === suspect.signature))
      continue;
    const mended = mendedFacts(file, shown.screen, [
      ...one.facts.map(toFact),
      ...one.relations.map((relation) => relationToFact(relation)),
    ]);
    suspects.push({ ...suspect, mended, incidental: one !== cause, usualText: one === cause ? suspect.usualText : '' });
  }
  const [first, ...beside] = suspects;
  return { suspect: first && { ...first, beside }, dismissal };
}

/** Whether a replay failed on the same page, with the text that the model pointed at. */
export async function showsAgain(file: CaseFile, sought: Suspect): Promise<Suspect[]> {
  const screen = file.problem?.verdict === Verdict.FAILED ? await file.tree(file.problem.screen) : undefined;
  const dead = sought.kind === BugKind.DEAD_CONTROL ? deadActionIn(file) : undefined;
  if (!screen || (sought.kind === BugKind.DEAD_CONTROL && !dead)) return [];
  const isSamePage = `${sought.signature} `.startsWith(`${file.routeOf(dead?.before?.url ?? screen.url)} `);
  const withoutDigits = (text: string): string => text.replace(/\d+/g, '0');
  const hasQuote = screen.elements.some(
    (element) => withoutDigits(file.general(labelOf(element))) === withoutDigits(sought.quote),
  );
  const isSameCheck = sought.signature === file.general(file.problem?.text ?? '');
  if (!(isSamePage || isSameCheck) || (sought.quote && !hasQuote)) return [];
  const { stepIndex, actionId } = file.suspect(dead ?? file.actions.at(-1), {});
  return [{ ...sought, stepIndex, actionId }];
}
