import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadSettings, type Settings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';

/** `candidate` is a folder with a qa-agent.yaml, or a shadow's name. A role that it leaves out stays production's. */
export async function candidateSettings(candidate: string, production: Settings): Promise<Settings> {
  if (!['qa-agent.yaml', 'qa-agent.yml'].some((name) => existsSync(join(candidate, name)))) {
    const shadow = production.models.shadows?.find(({ name }) => name === candidate.toLowerCase());
    if (!shadow) throw new BadInput(`${candidate} has no qa-agent.yaml, and is not the name of a shadow`);
    return { ...production, models: { ...production.models, [shadow.role]: shadow.endpoint } };
  }
  const load = (model: string | undefined): Promise<Settings> =>
    loadSettings({ folder: resolve(candidate), env: { ...process.env, QA_AGENT_MODEL: model } });
  // QA_AGENT_MODEL would win over the candidate's own default model.
  const own = await load(undefined);
  if (Object.keys(own.models).length === 0) return own;
  const switchesGroundingOff = !(await load('any')).models.grounding;
  const inherited = { ...production.models, ...(switchesGroundingOff && { grounding: undefined }) };
  return { ...own, models: { ...inherited, ...own.models } };
}
