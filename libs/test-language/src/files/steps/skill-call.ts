import { variables, words } from '../fields.ts';
import { limits } from '../limits.ts';
import { suggest } from '../suggestions.ts';
import { type StepKind, stepKind } from './step-kind.ts';

export const skillCallKind: StepKind = stepKind(
  { use: words.describe('The NAME of a NAME.skill.yaml file.'), with: variables.optional() },
  (step, { script, source, refuse }) => {
    const { place } = source.closest('use');
    const loaded = script.project.findSkill(step.use, script, place);
    if (!loaded) {
      script.scope.loseTrack();
      return undefined;
    }
    const { skill, inputs } = loaded;
    const given = new Map(Object.entries(step.with ?? {}));
    for (const name of given.keys()) {
      if (inputs.includes(name)) continue;
      const cause = `skill "${step.use}" has no input "${name}"${suggest(name, inputs)}`;
      script.project.problems.add(source.closest('with', name).keyPlace, cause);
    }
    for (const name of skill.requiredInputs) {
      if (!given.has(name)) refuse('use', `skill "${step.use}" needs the input "${name}"; give it under "with"`);
    }
    // Reported only by the caller that crosses the limit, not by each one above it.
    if (loaded.script.skillDepth === limits.skillDepth)
      refuse('use', `skills are nested more than ${limits.skillDepth} deep`);

    script.skills.set(loaded, place);
    script.stepCount += loaded.script.stepCount;
    script.skillDepth = Math.max(script.skillDepth, loaded.script.skillDepth + 1);
    for (const name of skill.outputs) script.scope.define(name);
    return { case: 'use', value: { skill: skill.name, inputs: [...given].map(([name, value]) => ({ name, value })) } };
  },
  { exact: false },
);
