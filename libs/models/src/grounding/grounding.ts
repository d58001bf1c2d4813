import type { GroundingService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { COORDINATE_FAMILIES, type Model } from '../client/index.ts';
import { withoutEmptyFoot } from '../prompts/index.ts';
import { CONVENTIONS } from './conventions.ts';
import { coarser } from './image-size.ts';
import { buildPointingQuestion } from './pointing-question.ts';
import { resizeScreenshot } from './resize-screenshot.ts';

export interface GroundingOptions {
  model: Model;
  artifacts: ArtifactStore;
  /** The model's family, as in `Endpoint.coordinates`. By default, `pixels`. */
  coordinates?: string;
}

export function createGrounding(options: GroundingOptions): Service<typeof GroundingService> {
  const { model, artifacts, coordinates = 'pixels' } = options;
  const family = COORDINATE_FAMILIES.find((name) => name === coordinates);
  if (!family) throw new Error(`Unknown coordinates "${coordinates}": use one of ${COORDINATE_FAMILIES.join(', ')}`);
  const convention = CONVENTIONS[family];

  return {
    locate: async ({ screen, instruction, coarse }, { signal }) => {
      // Where only the tree was kept, there is nothing to point at.
      if (!screen?.screenshotKey) return {};
      const rule = coarse ? coarser(convention.resize, screen) : convention.resize;
      const whole = await resizeScreenshot(await artifacts.get(screen.screenshotKey), rule);
      const top = coarse && !('factor' in rule) ? await withoutEmptyFoot(whole.jpeg) : undefined;
      const image = top ? { jpeg: top.jpeg, size: { ...whole.size, height: top.height } } : whole;
      const { reply, fault, calls } = await model.ask(buildPointingQuestion(convention, image, instruction), signal);
      if (!reply) return { fault, calls };
      const down = (reply.down * image.size.height) / whole.size.height;
      return { point: { x: toUnits(reply.across, screen.width), y: toUnits(down, screen.height) }, calls };
    },
  };
}

/** To a hundredth, which hides the noise of scaling down and up again. */
function toUnits(fraction: number, side: number): number {
  return Math.round(fraction * side * 100) / 100;
}
