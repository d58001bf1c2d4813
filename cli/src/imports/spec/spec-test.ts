// A spec as a test of ours, which is what its memory is kept under.
import { create } from '@bufbuild/protobuf';
import type { TestInfo } from '@playwright/test';
import { type Target, TargetSchema, type Test, TestSchema } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { projectPath, type Settings, targetDefaults } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';

/** Playwright sets the browser up, so of a target only its name and what limits the planner are taken. */
export function targetFor({ targets }: Settings, name: string | undefined, baseURL?: string, locale?: string): Target {
  const chosen = targets.get(name ?? 'default');
  if (name !== undefined && !chosen) throw new BadInput(`qaOptions: qa-agent.yaml has no target "${name}"`);
  const { forbiddenControls, forbiddenRoutes, allowedOrigins, events, url } = chosen ?? {};
  return create(TargetSchema, {
    ...targetDefaults,
    name: name ?? 'default',
    url: baseURL ? literal(baseURL) : url,
    locale: locale ?? targetDefaults.locale,
    forbiddenControls,
    forbiddenRoutes,
    allowedOrigins,
    events: events && { ...events, nats: false },
  });
}

export function testFor(info: TestInfo, folder: string, { budget }: Settings, target: Target): Test {
  const [file = '', ...titles] = info.titlePath;
  return create(TestSchema, {
    name: [file.replaceAll('\\', '/'), ...titles].join(' › '),
    location: { file: projectPath(folder, info.file), line: info.line, column: info.column },
    // Projects differ as variants do: in viewport, locale or user.
    variant: info.project.name,
    target,
    budget,
  });
}
