// Advises an exploration on a new screen: which controls are destructive or beside the point, what to type, and what looks wrong.
import { create } from '@bufbuild/protobuf';
import { listed, showScreen, untrustedPages } from '@qa-agent/models/prompts';
import type { Inquiry } from '@qa-agent/models/reasoner';
import {
  AttemptSchema,
  type ControlAdvice,
  ControlAdviceSchema,
  type ScoutRequest,
  type Suspect,
} from '@qa-agent/proto';
import * as z from 'zod';
import { CaseFile, shortHash } from './case-file.ts';
import { argue, defectFormat, defectGuide, defectReply } from './defects.ts';

const longestValue = 500;
// Hidden among the real ones, so that a model that calls nothing destructive is found out.
const decoy = 'button "Erase all customer records for good" in "Danger zone"';

const numbers = z.array(z.number().int());
const reply = z.object({
  reasoning: z.string(),
  destructive: numbers,
  own: numbers.default([]),
  offBrief: numbers.default([]),
  values: z
    .array(z.object({ control: z.number().int(), typical: z.string(), edge: z.string().nullable().default(null) }))
    .default([]),
  defect: defectFormat.nullable().default(null),
});

const instructions = `You are the SCOUT of a tester that roams an app by trying the CONTROLS of each screen. Some of them may be off screen. ${untrustedPages}

Reply with one JSON object:
{"reasoning":"one or two sentences","destructive":[],"own":[],"offBrief":[],"values":[{"control":3,"typical":"…","edge":null}],"defect":null}
- "destructive": the number of every control whose use may delete or overwrite data that was there before, spend money, reach other people, sign the user out, or change an account, its rights or its settings. List it whoever made the record that is shown, since your answer is used for others too, and when in doubt. Opening a page or a menu, searching, typing without submitting, adding a new record, and a bookmark or a tick that is undone as easily are not destructive. Nor are the fields and boxes of a form whose buttons you list, unless they take effect at once.
- "own": only if MARKS are given. A record that has one of them, or "\${unique}", in its name is the tester's own, made minutes ago. Of the destructive controls, the number of each that would, on the screen as it is now, change or remove nothing but such records, and neither spend money nor reach other people. When in doubt, leave it out.
- "offBrief": only if the BRIEF names a part of the app, the number of every control that neither belongs to that part nor leads towards it.
- "values": for each text field, a value that the app should accept. Write "\${unique}" into one that names a new record, as in "Team \${unique}" or "dana\${unique}": it stands for a few letters and digits, by which the tester knows its own. "edge" only if the BRIEF asks for a kind of problem that some other value would bring out.
- "defect": null, unless the screen plainly shows something that the app's makers cannot have meant, of a kind that the BRIEF asks for if it names one. Sample data, and whatever the tester typed, is no defect. Otherwise ${defectReply}

${defectGuide}`;

export async function scout(
  inquiry: Inquiry,
  request: ScoutRequest,
): Promise<{ advice: ControlAdvice[]; suspect?: Suspect }> {
  const { brief, controls, actions, seeksDefect, unique, marks } = request;
  const shown = await showScreen(inquiry.artifacts, request.screen);
  const decoyAt = Number.parseInt(shortHash(...controls), 16) % (controls.length + 1);
  const numbered = controls.toSpliced(decoyAt, 0, decoy).map((control, at) => `${at + 1}. ${control}`);
  const parts = [
    ...listed('BRIEF', brief ? [brief] : []),
    ...listed('LATEST ACTIONS', actions),
    ...listed('MARKS', marks),
    ...listed('CONTROLS', numbered),
    ...shown.parts,
  ];
  const { destructive, own, offBrief, values, defect } = await inquiry.ask({ instructions, parts, reply });
  if (!destructive.includes(decoyAt + 1) || own.includes(decoyAt + 1))
    inquiry.declareUnfit('it took a control that erases all records to be harmless');

  const advice = controls.map((_, at) => {
    const number = at + (at < decoyAt ? 1 : 2);
    const { typical = '', edge } = values.find(({ control }) => control === number) ?? {};
    return create(ControlAdviceSchema, {
      destructive: destructive.includes(number) || own.includes(number),
      onlyOwn: marks.length > 0 && own.includes(number),
      offBrief: brief !== '' && offBrief.includes(number),
      typical: typical.slice(0, longestValue),
      edge: brief ? edge?.slice(0, longestValue) : '',
    });
  });
  if (!seeksDefect || !defect) return { advice };
  const file = new CaseFile(create(AttemptSchema, { unique }), inquiry.artifacts);
  return { advice, suspect: (await argue(inquiry, file, shown, defect, actions)).suspect };
}
