import { findChromium } from '@qa-agent/devices/web';
import { ScreenSchema } from '@qa-agent/proto';
import { createLocalBackends, createScratchArtifacts, type LocalBackends } from '@qa-agent/runner';
import { getMessage } from '@qa-agent/storage/artifacts';
import { loadSettings, type Settings } from '@qa-agent/test-language';
import { examine, type Paper, type Role } from '../exam/exam.ts';
import { serveExamPage } from '../exam/exam-page.ts';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { examinePhones } from '../mobile/examine-phones.ts';
import { visit } from '../visit.ts';

interface Finding {
  subject: string;
  status: 'ok' | 'not set' | 'fit' | 'unfit' | 'unavailable';
  detail: string;
  notes?: string[];
}

const withoutModel: Record<Role, string> = {
  planner: 'exact steps and replays work; set QA_AGENT_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY to learn and heal',
  grounding: "the planner's element is used with no second opinion",
  reasoner: 'learned checks work; new goals and checks cannot be judged',
};

async function* examineAll(settings: Settings, backends: LocalBackends, signal: AbortSignal): AsyncGenerator<Finding> {
  yield { subject: 'settings', status: 'ok', detail: `targets: ${[...settings.targets.keys()].join(', ') || 'none'}` };
  yield* examinePhones(settings.targets);
  const page = await serveExamPage();
  let paper: Paper;
  try {
    const ref = await visit(backends, page.url, undefined, signal);
    paper = {
      backends,
      ref,
      screen: await getMessage(backends.artifacts, ScreenSchema, ref.treeKey),
      context: { signal },
    };
  } catch (error) {
    yield { subject: 'browser', status: 'unavailable', detail: error instanceof Error ? error.message : String(error) };
    return;
  } finally {
    await backends.close();
    page.close();
  }
  yield { subject: 'browser', status: 'ok', detail: findChromium(settings.browser).binary ?? 'Chrome for Testing' };

  for (const role of ['planner', 'grounding', 'reasoner'] as const) {
    const model = settings.models[role]?.model;
    if (!model) {
      yield { subject: role, status: 'not set', detail: withoutModel[role] };
      continue;
    }
    const { result, right, asked, notes } = await examine(role, paper);
    yield {
      subject: role,
      status: result,
      detail: asked > 0 ? `${model} answered ${right} of ${asked} right` : model,
      notes,
    };
  }
}

export async function doctor({ folder, json }: { folder: string; json?: boolean }): Promise<number> {
  const { env } = process;
  const settings = await loadSettings({ folder, env });
  const backends = createLocalBackends({ folder, settings, artifacts: createScratchArtifacts(), env });
  const findings: Finding[] = [];
  for await (const finding of examineAll(settings, backends, watchForInterruption())) {
    findings.push(finding);
    const lines = [
      `${finding.subject.padEnd(10)} ${finding.status.padEnd(12)} ${finding.detail}`,
      ...(finding.notes ?? []),
    ];
    if (!json) process.stdout.write(`${lines.join(`\n${' '.repeat(24)}`)}\n`);
  }
  const ok = findings.every(({ status }) => status !== 'unfit' && status !== 'unavailable');
  if (json) process.stdout.write(`${JSON.stringify({ version: 1, ok, findings }, null, 2)}\n`);
  return ok ? exitCodes.ok : exitCodes.failed;
}
