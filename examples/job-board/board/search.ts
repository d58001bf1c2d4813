import { type Job, jobs } from './jobs.ts';

/** An empty field does not narrow the search. */
export interface Search {
  query: string;
  team: string;
  workplace: string;
}

export function searchJobs({ query, team, workplace }: Search): readonly Job[] {
  const words = query.toLowerCase().split(/\s+/);
  return jobs.filter((job) => {
    const text = `${job.title} ${job.company.name} ${job.location}`.toLowerCase();
    return (
      words.every((word) => text.includes(word)) &&
      (!team || job.team === team) &&
      (!workplace || job.workplace === workplace)
    );
  });
}
