import type { Video } from '@qa-agent/devices';
import { loadSharp } from '@qa-agent/screen/raster';
import type { Lease } from './lease.ts';

const mostFrames = 60;
const frameWidth = 960;
const frameMs = 900;

/** The device's recording, or for a test with secrets, its masked screenshots in turn. */
export async function videoOf(lease: Lease): Promise<Video | undefined> {
  const recorded = await lease.device.video?.();
  if (recorded && !lease.hasSecrets) return recorded;
  const keys = lease.screenshots.filter((key, position, all) => key !== all[position - 1]).slice(-mostFrames);
  if (keys.length < 2) return undefined;
  const sharp = await loadSharp();
  const stills = await Promise.all(keys.map((key) => lease.artifacts.get(key)));
  const { width, height } = await sharp(stills[0]).metadata();
  const scale = Math.min(1, frameWidth / Math.max(width, height));
  const frames = await Promise.all(
    stills.map((still) =>
      sharp(still)
        .resize(Math.round(width * scale), Math.round(height * scale), { fit: 'contain' })
        .toBuffer(),
    ),
  );
  const content = await sharp(frames, { join: { animated: true } })
    .webp({ delay: frames.map(() => frameMs), effort: 1 })
    .toBuffer();
  return { content, extension: 'webp' };
}
