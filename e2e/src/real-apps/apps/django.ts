import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import getPort from 'get-port';
import { install } from '../install.ts';
import type { Server } from '../real-app.ts';
import { startServer } from '../server-process.ts';
import { copyDatabase, python, readDatabase } from '../sqlite.ts';

const queries = [
  `select 'user/' || username, trim(email || ' ' || first_name || ' ' || last_name)
    || iif(is_staff, ' staff', '') || iif(is_active, '', ' inactive') || iif(is_superuser, ' superuser', '')
    from auth_user`,
  `select 'group/' || name, coalesce((select group_concat(codename) from auth_group_permissions
    join auth_permission p on p.id = permission_id where group_id = g.id), '') from auth_group g`,
  `select 'member/' || username, name from auth_user_groups
    join auth_user u on u.id = user_id join auth_group g on g.id = group_id`,
  `select 'site/' || domain, name from django_site`,
  `select 'page' || url, title || ': ' || content from django_flatpage`,
  `select 'sessions', count(*) from django_session`,
];

const healthySite = fileURLToPath(new URL('django_site.py', import.meta.url));

/** The admin is at /admin/, for "admin" with the password "correct-horse". */
export async function startDjango(version: string, site: string = healthySite): Promise<Server> {
  const env = { PYTHONPATH: await install('pip', 'django', version) };
  const cwd = await mkdtemp(join(tmpdir(), 'qa-django-'));
  const port = await getPort({ host: '127.0.0.1' });
  const stop = await startServer([python(), site, `${port}`], `http://127.0.0.1:${port}/admin/login/`, { cwd, env });
  const [live, fresh] = [join(cwd, 'site.db'), join(cwd, 'fresh.db')];
  await copyDatabase(live, fresh);
  return { port, stop, reset: () => copyDatabase(fresh, live), stored: () => readDatabase(live, queries) };
}
