// The files that go with a bug report.

import { create } from '@bufbuild/protobuf';
import {
  type Attachment,
  AttachmentSchema,
  type Logs,
  type Rect,
  type ReportRequest,
  type ScreenRef,
  type Suspect,
} from '@qa-agent/proto';
import { loadSharp } from '@qa-agent/screen/raster';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { blankCredentials } from '@qa-agent/text/secrets';

const timeOf = (ms: number): string => new Date(ms).toISOString().slice(11, 23);

/** Draws a frame around `bounds`, and answers with the picture's key. */
async function marked(screen: ScreenRef, bounds: Rect | undefined, artifacts: ArtifactStore): Promise<string> {
  if (!bounds) return screen.screenshotKey;
  const sharp = await loadSharp();
  const picture = sharp(await artifacts.get(screen.screenshotKey));
  const { width, height } = await picture.metadata();
  const frame = `<rect x="${bounds.x - 5}" y="${bounds.y - 5}" width="${bounds.width + 10}" height="${bounds.height + 10}" rx="6" fill="none" stroke="#f0226e" stroke-width="4"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" preserveAspectRatio="none" viewBox="0 0 ${screen.width} ${screen.height}">${frame}</svg>`;
  return artifacts.put(
    await picture
      .composite([{ input: Buffer.from(svg) }])
      .jpeg()
      .toBuffer(),
    'jpg',
  );
}

function logFiles({ calls, console, uncaughtErrors, crashes }: Logs): [string, string, string[]][] {
  const lines = console.map(({ atMs, level, text }) => `${timeOf(atMs)} ${level} ${text}`);
  const requests = calls.map(
    ({ startedAtMs, method, url, status, failure, pending }) =>
      `${timeOf(startedAtMs)} ${method} ${url} ${status || failure || (pending ? 'pending' : 'cancelled')}`,
  );
  return [
    ['crash.log', 'Crashes and uncaught exceptions', [...crashes, ...uncaughtErrors]],
    ['console.log', 'Console', lines],
    ['network.log', 'Network', requests],
  ];
}

export async function collectEvidence(
  { steps, logs, videoKey }: ReportRequest,
  { stepIndex, actionId, bounds, screen: flawed, beforeKey, beforeBounds }: Suspect,
  testFile: string,
  artifacts: ArtifactStore,
): Promise<Attachment[]> {
  const attachments: Attachment[] = [];
  const add = (name: string, caption: string, key: string): unknown =>
    attachments.push(create(AttachmentSchema, { name, caption, key }));

  const actions = steps.slice(0, stepIndex + 1).flatMap((step) => step.actions);
  const cause = actions.find(({ id }) => id === actionId) ?? actions.at(-1);
  if (flawed && beforeKey) {
    const before = { ...flawed, screenshotKey: beforeKey };
    add('before.jpg', 'Before, in an earlier pass', await marked(before, beforeBounds ?? bounds, artifacts));
  } else if (cause?.before?.screenshotKey)
    add('action.jpg', `Before: ${cause.description}`, await marked(cause.before, cause.bounds, artifacts));
  const later = steps
    .slice(stepIndex)
    .flatMap((step, offset) => [step.screen, step.check?.screen, offset > 0 ? step.actions[0]?.before : undefined]);
  const outcome = later.find((screen) => screen?.screenshotKey);
  if (flawed?.screenshotKey) add('outcome.jpg', 'Now', await marked(flawed, bounds, artifacts));
  else if (outcome) add('outcome.jpg', 'What the app then showed', await marked(outcome, bounds, artifacts));
  if (videoKey) add(`video${videoKey.slice(videoKey.indexOf('.'))}`, 'Video of the replay', videoKey);
  for (const [name, caption, lines] of logs ? logFiles(logs) : []) {
    if (lines.length > 0) add(name, caption, await artifacts.put(`${lines.map(blankCredentials).join('\n')}\n`, 'txt'));
  }
  add('reproduce.qa.yaml', 'A test that reproduces it', await artifacts.put(blankCredentials(testFile), 'txt'));
  return attachments;
}
