// Public names: apps publish to the first subject, and anyone may subscribe to the others.
export const subjects = {
  analytics: (project: string): string => `qa.v1.analytics.${project}`,
  rejected: (project: string): string => `qa.v1.rejected.${project}`,
  notice: (project: string, type: string): string => `qa.v1.notices.${project}.${type}`,
};

export const streams = {
  analytics: { name: 'QA_ANALYTICS', subjects: [subjects.analytics('*')], days: 1, megabytes: 512 },
  rejected: { name: 'QA_REJECTED', subjects: [subjects.rejected('*')], days: 7, megabytes: 64 },
  notices: { name: 'QA_NOTICES', subjects: [subjects.notice('*', '>')], days: 7, megabytes: 256 },
};
