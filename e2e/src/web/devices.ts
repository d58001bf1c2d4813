// Drives a device directly, for what lies below the test language.
import { delimiter, dirname } from 'node:path';
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import type { Device, OpenOptions } from '@qa-agent/devices';
import { findFirefox } from '@qa-agent/devices/web';
import { TargetSchema } from '@qa-agent/proto';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../harness/programs.ts';
import { sharedDevices } from '../harness/project.ts';

type TargetTerms = Omit<MessageInitShape<typeof TargetSchema>, '$typeName'>;

const geckodriver = findProgram('geckodriver');
// The product looks for it on PATH.
if (geckodriver) process.env.PATH += delimiter + dirname(geckodriver);
export const hasFirefox: boolean = Boolean(geckodriver && findFirefox().binary);

export const patiently = { timeout: 30_000 };

export async function openDevice(url: string, terms: TargetTerms = {}, options: OpenOptions = {}): Promise<Device> {
  const usual = { viewportWidth: 1280, viewportHeight: 720, pixelRatio: 1, locale: 'en-US' };
  const device = await sharedDevices.open(create(TargetSchema, { ...usual, url, ...terms }), options);
  onTestFinished(() => device.close());
  expect(await device.act({ kind: 'open', url })).toEqual({ outcome: 'delivered' });
  return device;
}

export async function textOn(device: Device): Promise<string> {
  return (await device.observe()).elements.map(({ text }) => text).join(' ');
}

export async function tapOn(device: Device, label: string): Promise<void> {
  await expect
    .poll(async () => {
      const { ref, tapPoint } = (await device.observe()).elements.find(({ text }) => text === label) ?? {};
      return ref && tapPoint && (await device.act({ kind: 'tap', at: { ref, x: tapPoint.x, y: tapPoint.y } })).outcome;
    }, patiently)
    .toBe('delivered');
}
