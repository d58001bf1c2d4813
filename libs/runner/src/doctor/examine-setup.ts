import { create } from '@bufbuild/protobuf';
import { ScreenSchema, TargetSchema } from '@qa-agent/proto';
import { getMessage } from '@qa-agent/storage/artifacts';
import { loadSettings, targetDefaults } from '@qa-agent/test-language';
import { visit } from '../inspect/visit.ts';
import { createLocalBackends } from '../local-backends.ts';
import { examineAppium } from '../phones/examine-appium.ts';
import { examinePhones, type PhoneFinding } from '../phones/examine-phones.ts';
import { checkWritable } from '../project/working-folder.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
import { examine, type Grade, type Paper, type Role } from './exam.ts';
import { serveExamPage } from './exam-page.ts';
import { examineBrowser, examineTargets } from './examine-web.ts';
import { examineGrounding } from './measure-coordinates.ts';

export type Finding = Omit<PhoneFinding, 'status'> & { status: PhoneFinding['status'] | Grade['result'] };

const withoutModel: Record<Role, string> = {
  planner: 'exact steps and replays work; set QA_AGENT_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY to learn and heal',
  grounding: "the planner's element is used with no second opinion",
  reasoner: 'learned checks work; new goals and checks cannot be judged',
};

/** Checks the settings, the phones, the browser and the targets, and then examines each model. */
export async function* examineSetup(
  folder: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): AsyncGenerator<Finding> {
  const settings = await loadSettings({ folder, env });
  const backends = createLocalBackends({ folder, settings, artifacts: createScratchArtifacts(), env });
  yield { subject: 'settings', status: 'ok', detail: `targets: ${[...settings.targets.keys()].join(', ') || 'none'}` };
  try {
    checkWritable(folder);
  } catch (error) {
    yield { subject: 'folder', status: 'unavailable', detail: (error as Error).message };
  }
  yield* examinePhones(settings.targets);
  yield* examineAppium(settings.targets, env);
  const browser = await examineBrowser(settings);
  yield browser;
  if (browser.status !== 'ok') return;
  const page = await serveExamPage();
  let paper: Paper;
  try {
    yield* examineTargets(settings, backends, env, signal);
    const ref = await visit(backends, page.url, create(TargetSchema, { ...targetDefaults, proxy: 'none' }), signal);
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

  for (const role of ['planner', 'grounding', 'reasoner'] as const) {
    const endpoint = settings.models[role];
    if (!endpoint) {
      yield { subject: role, status: 'not set', detail: withoutModel[role] };
      continue;
    }
    const { model } = endpoint;
    const { result, right, asked, notes } =
      role === 'grounding' ? await examineGrounding(endpoint, paper, { folder, env }) : await examine(role, paper);
    yield {
      subject: role,
      status: result,
      detail: asked > 0 ? `${model} answered ${right} of ${asked} right` : model,
      notes,
    };
  }
}
