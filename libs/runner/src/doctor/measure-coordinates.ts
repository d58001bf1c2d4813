// A model that misses may be right on another scale. Its family is the one in which it hits every target.
import { type CoordinateFamily, type Endpoint, GENERAL_FAMILIES, keepMeasured, measuredFile } from '@qa-agent/models';
import { configuredGrounding } from '@qa-agent/models/grounding';
import { GroundingService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { loadSettings, type SettingsOptions } from '@qa-agent/test-language';
import { examine, type Grade, type Paper } from './exam.ts';

function examineAs(coordinates: CoordinateFamily, endpoint: Endpoint, paper: Paper): Promise<Grade> {
  const service = configuredGrounding({ grounding: { ...endpoint, coordinates } }, paper.backends.artifacts);
  const backends = { ...paper.backends, grounding: connectInProcess(GroundingService, service) };
  return examine('grounding', { ...paper, backends }, { untilMiss: true });
}

/** Answers why runs would not use the family, if they would not. */
async function keep(family: CoordinateFamily, model: string, project: SettingsOptions): Promise<string | undefined> {
  try {
    keepMeasured(project.folder, model, family);
  } catch (error) {
    return `${measuredFile} cannot be written (${(error as NodeJS.ErrnoException).code})`;
  }
  const used = (await loadSettings(project)).models.grounding?.coordinates;
  return used === family ? undefined : `qa-agent.yaml says ${used}`;
}

export async function examineGrounding(endpoint: Endpoint, paper: Paper, project: SettingsOptions): Promise<Grade> {
  const first = await examine('grounding', paper);
  if (first.result === 'unavailable') return first;
  if (first.result === 'fit') return { ...first, notes: [`its coordinates are ${endpoint.coordinates}`] };
  // One that hits most targets is on the right scale, and imprecise.
  const others = first.right * 2 > first.asked ? [] : GENERAL_FAMILIES.filter((name) => name !== endpoint.coordinates);
  for (const family of others) {
    const grade = await examineAs(family, endpoint, paper);
    if (grade.result === 'unavailable') return grade;
    if (grade.result === 'unfit') continue;
    const [found, setting] = [`its coordinates measure as ${family}`, `models.grounding.coordinates: ${family}`];
    const obstacle = await keep(family, endpoint.model, project);
    if (obstacle) return { ...first, notes: [`${found}, but ${obstacle}; set ${setting}`] };
    return {
      ...grade,
      notes: [`${found}; runs now use that, from ${measuredFile}`, `commit it; on a cluster, set ${setting}`],
    };
  }
  const advice = 'use another model under models.grounding, or set grounding: none';
  return { ...first, notes: [...first.notes, others.length > 0 ? `no other coordinates fit; ${advice}` : advice] };
}
