// Looks at the app once, so that its first test can check something that is really there.
import { type Element, type Screen, Visibility } from '@qa-agent/proto';
import { loadSettings } from '@qa-agent/test-language';
import { display } from '@qa-agent/text/templates';
import { tryTarget, withoutCredentials } from '../inspect/try-target.ts';
import { createLocalBackends } from '../local-backends.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';

export interface FirstLook {
  /** A text of the first page that is likely to stay. */
  landmark?: string;
  problem?: string;
}

function landmarkOn({ elements }: Screen): string | undefined {
  // Numbers are counts and dates, more often than not.
  const isSteady = ({ text, visibility, ticking, busy }: Element): boolean =>
    /^[^\p{N}]{2,60}$/u.test(text) &&
    /\p{L}/u.test(text) &&
    !/(…|\.{3})$/.test(text) &&
    visibility === Visibility.IN_VIEW &&
    !ticking &&
    !busy;
  const steady = elements.filter(isSteady);
  return (steady.find(({ role }) => role === 'heading') ?? steady.find(({ role }) => role === 'button') ?? steady[0])
    ?.text;
}

export async function lookAtApp(folder: string, env: NodeJS.ProcessEnv): Promise<FirstLook> {
  const settings = await loadSettings({ folder, env });
  const target = settings.targets.get('default');
  if (!target?.url || target.mobile) return {};
  const backends = createLocalBackends({ folder, settings, artifacts: createScratchArtifacts(), env });
  const { problem, screen } = await tryTarget(backends, target, new AbortController().signal).finally(backends.close);
  return problem
    ? { problem: `${withoutCredentials(display(target.url))}: ${problem}` }
    : { landmark: screen && landmarkOn(screen) };
}
