import type { Bundle, Skill, Step, Test } from '@qa-agent/proto';

/** The tests' own steps and then those of the skills that they use, however deep, each once. */
export function reachedBy(tests: Test[], skills: Bundle['skills']): { steps: Step[]; skills: Skill[] } {
  const reached = new Set(tests.flatMap(({ setup, steps, teardown }) => [...setup, ...steps, ...teardown]));
  const used = new Set<Skill>();
  for (const { body } of reached) {
    const skill = body.case === 'use' && skills[body.value.skill];
    if (!skill) continue;
    used.add(skill);
    for (const step of skill.steps) reached.add(step);
  }
  return { steps: [...reached], skills: [...used] };
}

/** The files of business checks. */
export const modulesOf = (steps: Step[]): string[] =>
  steps.flatMap(({ body }) => (body.case === 'businessCheck' ? body.value.module : []));
