import { join } from 'node:path';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { createGitHub } from './github.ts';
import { createJira } from './jira.ts';
import { createMarkdownFiles } from './markdown-files.ts';
import type { TrackerSettings } from './settings.ts';
import { createSlack } from './slack.ts';
import type { Tracker } from './tracker.ts';

/**
 * Only the trackers that the settings name. Slack comes last, so that it can link to the others. Two apps' bugs can have
 * one id, so each project that shares a tracker gives a `scope`.
 */
export function createTrackers(settings: TrackerSettings, artifacts: ArtifactStore, scope = ''): Tracker[] {
  const { markdown, evidenceUrl, github = [], jira = [], slack = [] } = settings;
  return [
    ...(markdown ? [createMarkdownFiles(join(markdown, scope), artifacts)] : []),
    ...github.map((one) => createGitHub(one, artifacts, scope, evidenceUrl)),
    ...jira.map((one) => createJira(one, artifacts, scope)),
    ...slack.map(createSlack),
  ];
}
