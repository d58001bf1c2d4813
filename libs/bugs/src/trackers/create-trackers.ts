import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { createGitHub } from './github.ts';
import { createJira } from './jira.ts';
import { createMarkdownFiles } from './markdown-files.ts';
import type { TrackerSettings } from './settings.ts';
import { createSlack } from './slack.ts';
import type { Tracker } from './tracker.ts';

/** Only the trackers that the settings name. Slack comes last, so that it can link to the others. */
export function createTrackers(settings: TrackerSettings, artifacts: ArtifactStore): Tracker[] {
  const { markdown, evidenceUrl, github = [], jira = [], slack = [] } = settings;
  return [
    ...(markdown ? [createMarkdownFiles(markdown, artifacts)] : []),
    ...github.map((one) => createGitHub(one, artifacts, evidenceUrl)),
    ...jira.map((one) => createJira(one, artifacts)),
    ...slack.map(createSlack),
  ];
}
