export interface GitHubSettings {
  repo: string;
  token: string;
  /** The API's address, for GitHub Enterprise. */
  url?: string;
  labels?: string[];
  owners?: string[];
}

export interface JiraSettings {
  url: string;
  project: string;
  email: string;
  token: string;
  type?: string;
  /** More fields for a new issue, as Jira's API takes them. */
  fields?: Record<string, unknown>;
  owners?: string[];
}

export interface SlackSettings {
  webhook: string;
  owners?: string[];
}

export interface TrackerSettings {
  /** A folder. */
  markdown?: string;
  /** Where artifacts are served, each under its key. Reports link to them there. */
  evidenceUrl?: string;
  github?: GitHubSettings[];
  jira?: JiraSettings[];
  slack?: SlackSettings[];
}
