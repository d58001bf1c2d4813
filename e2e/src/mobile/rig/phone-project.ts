import { createPhones, type PhoneOptions } from '@qa-agent/devices/phone';
import type { JsonTest } from '@qa-agent/report';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { Project, stepsYaml } from '../../harness/project.ts';
import { type Appium, appiumStartMs, startAppium } from './appium.ts';
import type { PlatformName, StandInApp } from './stand-in-app.ts';
import { appId, StandInPhone } from './stand-in-phone.ts';

// Each look at a screen passes through three processes, which a busy machine makes slow.
vi.setConfig({ testTimeout: 600_000 });

let appium: Appium | undefined;
beforeAll(async () => {
  appium = await startAppium();
}, appiumStartMs);
afterAll(() => appium?.stop());

export const appiumUrl = (): string => appium?.url ?? '';

export async function plugIn(platform: PlatformName, app: StandInApp): Promise<StandInPhone> {
  const phone = await new StandInPhone(platform, app).plugIn();
  onTestFinished(() => phone.unplug());
  return phone;
}

/** A project whose only target is an app on stand-in phones. */
export class PhoneProject extends Project {
  constructor(
    platform: PlatformName,
    phones: StandInPhone[],
    steps: string[],
    settings: object = {},
    target: object = {},
  ) {
    const phone = { platform, app: appId, appium: appiumUrl(), devices: phones.map(({ udid }) => udid), ...settings };
    super({
      'qa-agent.yaml': JSON.stringify({ targets: { default: { phone, ...target } } }),
      'test.qa.yaml': stepsYaml(steps),
    });
  }

  async runOnPhones(options: PhoneOptions & { workers?: number } = {}): Promise<JsonTest[]> {
    return this.runAll({ devices: createPhones(options), workers: options.workers ?? 1 });
  }

  async runOnPhone(options: PhoneOptions = {}): Promise<JsonTest> {
    return this.run({ devices: createPhones(options) });
  }
}
