// Runs a test for each of the most telling gaps, and proposes those that pass.
import { create } from '@bufbuild/protobuf';
import { FlowSchema, Phase, Verdict } from '@qa-agent/proto';
import { notSee, see } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import type { Gap } from './gaps.ts';
import { replayAlong } from './replay.ts';
import { makesItsData } from './start.ts';

const mostReplays = 8;

async function tryOut(expedition: Expedition, { name, screen, label, trail, news }: Gap): Promise<boolean> {
  // That the text is absent until the last action is the proof that its check can fail.
  const steps = [...trail.steps.slice(0, -1), notSee(news), ...trail.steps.slice(-1), see(news)];
  const { again, review } = await replayAlong(expedition, { ...trail, steps });
  expedition.run.results.at(-1)?.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));
  const ran = again.results.filter(({ phase }) => phase === Phase.MAIN);
  if (again.rule().verdict !== Verdict.PASSED || review?.suspects.length || ran.length < steps.length) return false;
  const written = again.input.test.steps.map(({ source }) => source);
  const from = { start: trail.start.name, startSteps: trail.depth };
  expedition.atlas.map.flows.push(create(FlowSchema, { name, screen, control: label, steps: written, ...from }));
  return true;
}

/** What another replay of a test has left behind is not there on the next database. */
function needsLeftovers({ uniques }: Expedition, { trail, news }: Gap): boolean {
  const texts = [news, ...trail.steps.map(({ source }) => source)];
  return !makesItsData(trail) && uniques.some((unique) => texts.some((text) => text.includes(unique)));
}

export async function propose(expedition: Expedition): Promise<void> {
  const { gaps, known, atlas } = expedition;
  const open = gaps.all.flatMap((gap) => {
    const control = known.control(atlas.current(gap.id));
    const canBeRun = !gap.trail.start.test.noRerun && !needsLeftovers(expedition, gap);
    return control?.touchedBy.length === 0 && canBeRun ? { gap, control } : [];
  });
  // Each exploration proposes others than the last, while there are others.
  open.sort((a, b) => Number(a.control.proposed) - Number(b.control.proposed) || b.gap.weight - a.gap.weight);
  for (const { gap, control } of open.slice(0, mostReplays)) if (await tryOut(expedition, gap)) control.proposed = true;
}
