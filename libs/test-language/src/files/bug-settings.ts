import { create } from '@bufbuild/protobuf';
import { EventSourceSchema, type Target } from '@qa-agent/proto';
import type { z } from 'zod';
import { list, oneOf, type Section, section, text, words } from './fields.ts';

const eventFormat = section({
  url: words.describe("A part of the request's URL."),
  list: words.optional().describe('The path to a list of events, if a request holds several.'),
  name: words.describe("The path to an event's name."),
  properties: words.optional().describe("The path to an event's properties."),
  id: words.optional().describe('The path to an id, by which a retry is told from a double.'),
});

/** The keys of a target that say which build it runs, and where its analytics events are read. */
export const eventFields = {
  build: text.optional().describe('Names the build under test in bug reports.'),
  events: section({ from: oneOf(['browser', 'nats']).optional(), formats: list(eventFormat).optional() })
    .optional()
    .describe('Where analytics events are read, and formats besides Segment, GA4 and Snowplow.'),
};

export function eventSourceOf({ build = '', events }: Section<typeof eventFields>): Pick<Target, 'build' | 'events'> {
  return {
    build,
    events: events && create(EventSourceSchema, { nats: events.from === 'nats', formats: events.formats }),
  };
}

const webUrl = words.refine((url) => {
  const { protocol, username } = URL.canParse(url) ? new URL(url) : { protocol: '', username: '' };
  return /^https?:$/.test(protocol) && !username && !/[\s()<>]/.test(url);
}, 'must be a URL that starts with http:// or https://, with no user name in it');
const token = words.regex(/^[!-~]+$/, 'must be a token with no spaces').describe('Take it from ${env.NAME}.');
const owners = list(words).optional().describe('Takes only the bugs of tests with these owners.');

const jiraFields = words
  .transform((json, context): Record<string, unknown> => {
    try {
      if (json.startsWith('{')) return JSON.parse(json);
    } catch {}
    context.addIssue(`must be a JSON object in quotes, such as '{"components": [{"name": "Web"}]}'`);
    return {};
  })
  .describe("More fields for a new issue, as JSON in the form of Jira's API.");

const trackers = section({
  markdown: words.optional().describe('The folder for Markdown reports. By default, .qa-agent/bugs.'),
  'evidence-url': webUrl.optional().describe('Where artifacts are served, for links in GitHub issues.'),
  github: list(
    section({
      repo: words.regex(/^[\w-]+\/(?!\.+$)[\w.-]+$/, 'must be owner/name'),
      token,
      url: webUrl.optional().describe("The API's address, for GitHub Enterprise."),
      labels: list(words).optional(),
      owners,
    }),
  ).optional(),
  jira: list(
    section({
      url: webUrl,
      project: words.regex(/^[A-Z][A-Z\d_]*$/, 'must be a project key such as SHOP'),
      email: words,
      token,
      type: words.optional().describe('The issue type. By default, Bug.'),
      fields: jiraFields.optional(),
      owners,
    }),
  ).optional(),
  slack: list(section({ webhook: webUrl, owners })).optional(),
});

/** The top-level keys that say where bugs are filed. */
export const bugFields = { bugs: trackers.optional().describe('Where bugs are filed.') };

export type BugSettings = Omit<z.output<typeof trackers>, 'evidence-url'> & { evidenceUrl?: string };

export function bugSettingsOf({ bugs = {} }: Section<typeof bugFields>): BugSettings {
  const { 'evidence-url': evidenceUrl, ...others } = bugs;
  return evidenceUrl ? { ...others, evidenceUrl } : others;
}
