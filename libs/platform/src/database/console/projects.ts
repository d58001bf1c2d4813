import { type Database, query } from '../database.ts';
export async function projectsInUse(database: Database): Promise<string[]> {
  // Steps through the index from one project to the next, where `distinct` would read every run.
  const rows = await query<{ project: string }>(
    database,
    `with recursive used as (
       select min(project) as project from runs
       union all select (select min(project) from runs where project > used.project) from used where project is not null)
     select project from used where project is not null union select project from suites`,
  );
  return rows.map(({ project }) => project);
}
