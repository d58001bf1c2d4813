// Changes to screens that geometry cannot judge. One call looks at them all, and a second defends the app against each flaw.
import { create } from '@bufbuild/protobuf';
import { listed, showScreen, untrustedPages } from '@qa-agent/models/prompts';
import { askAboutScreen, type Inquiry } from '@qa-agent/models/reasoner';
import { type ChangeAnswer, ChangeAnswerSchema, type JudgeChangesRequest, type ScreenChange } from '@qa-agent/proto';
import * as z from 'zod';

const flaw = z.object({ title: z.string().min(1), expected: z.string(), observed: z.string().min(1) });
const reply = z.object({
  screens: z.array(z.object({ screen: z.number().int(), reasoning: z.string(), flaw: flaw.nullable() })),
});

const harmless =
  'other data, a new theme, colour or font, a redesign that looks deliberate, something added or tidily removed, a banner, a dialog, a toast, a menu, an ellipsis, a disabled control, or a scrolled page';

const instructions = `Screens of an app have changed since its UI test last passed. For each you get a small, blurred picture from BEFORE, a sharp one of NOW, and what was measured. You decide whether NOW has a new VISUAL FLAW: something that its makers cannot have meant, and that a user would see as broken. Examples: a text or control that is covered, cut off, overlapped or too faint by accident; a part out of place or out of line with its like, absurdly large or small, squashed, turned, blurred or blotted out; styling that is lost; a hole where something that the screen needs has vanished. Most changes are no flaws: ${harmless}. Nor is what BEFORE has too. When unsure, it is no flaw. ${untrustedPages}

Reply with one JSON object, with an entry for every screen: {"screens":[{"screen":1,"reasoning":"one sentence","flaw":null}]}
A flaw is {"title":"a short title for a bug report","expected":"one sentence","observed":"one sentence on what NOW shows"}`;

const defence = `You defend an app against a report of a visual bug. The first picture is the screen as it was earlier, small and blurred. The questions are about the last picture, which is the screen now. An innocent explanation is one of these: ${harmless}. It counts only if a designer could plausibly have wanted the screen to look as it now does.`;

async function standsUp(inquiry: Inquiry, change: ScreenChange, observed: string): Promise<boolean> {
  const { screen, parts } = await showScreen(inquiry.artifacts, change.after);
  const shown = { screen, parts: [{ jpeg: await inquiry.artifacts.get(change.beforeKey) }, ...parts] };
  const report = JSON.stringify(observed.slice(0, 500));
  const questions = [
    `Does the screen bear out this report? ${report}`,
    `Is there a plausible innocent explanation for this report? ${report}`,
  ];
  const [borneOut, innocent] = await askAboutScreen(inquiry, defence, questions, shown, change.differences);
  return Boolean(borneOut?.yes && !innocent?.yes);
}

/** A screen that the model passes over gets no answer. */
export async function judgeChanges(
  inquiry: Inquiry,
  { changes }: JudgeChangesRequest,
): Promise<{ answers: ChangeAnswer[] }> {
  const picture = async (key = ''): Promise<{ jpeg: Uint8Array }> => ({ jpeg: await inquiry.artifacts.get(key) });
  const parts = await Promise.all(
    changes.map(async ({ beforeKey, after, differences }, at) => [
      `SCREEN ${at + 1}, BEFORE`,
      await picture(beforeKey),
      `SCREEN ${at + 1}, NOW (${after?.width}x${after?.height})`,
      await picture(after?.screenshotKey),
      ...listed(`SCREEN ${at + 1}, MEASURED`, differences),
    ]),
  );
  const { screens } = await inquiry.ask({ instructions, parts: parts.flat(), reply });
  const answers: ChangeAnswer[] = [];
  // By the first difference, which screens with one flaw share.
  const defended = new Map<string, boolean>();
  for (const [at, change] of changes.entries()) {
    const claim = screens.find(({ screen }) => screen === at + 1)?.flaw;
    if (claim === undefined) continue;
    const [chief = ''] = change.differences;
    if (claim && !defended.has(chief)) defended.set(chief, await standsUp(inquiry, change, claim.observed));
    const found = claim && defended.get(chief) ? claim : undefined;
    answers.push(
      create(ChangeAnswerSchema, {
        id: change.id,
        isFlaw: found !== undefined,
        title: found?.title.slice(0, 200),
        expected: found?.expected.slice(0, 500),
        observed: found?.observed.slice(0, 500),
      }),
    );
  }
  return { answers };
}
