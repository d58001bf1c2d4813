// Serves real apps until interrupted: `npx tsx e2e/src/real-apps/serve.ts django tiddlywiki:old`.
import { once } from 'node:events';
import { type Age, type AppName, launch } from './launch.ts';

const apps = await Promise.all(
  process.argv.slice(2).map(async (choice) => {
    const app = await launch(...(choice.split(':') as [AppName, Age?]));
    console.log(`${app.name} ${app.version} ${app.url}`);
    return app;
  }),
);
await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await Promise.all(apps.map((app) => app.stop()));
