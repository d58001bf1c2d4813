import { type AppName, launch } from '../real-apps/launch.ts';
import type { RealApp } from '../real-apps/real-app.ts';

/** Gives each case an app to itself, and starts another only when all are in use. */
export class AppPool {
  private readonly started: RealApp[] = [];
  private readonly busy = new Set<RealApp>();
  // One of each app at a time, because its first start may install it.
  private readonly starting = new Map<AppName, Promise<unknown>>();

  async use<Result>(name: AppName, work: (app: RealApp) => Promise<Result>): Promise<Result> {
    const app = this.takeFree(name) ?? (await this.start(name));
    try {
      return await work(app);
    } finally {
      this.busy.delete(app);
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.starting.values());
    await Promise.all(this.started.splice(0).map((app) => app.stop()));
  }

  private takeFree(name: AppName): RealApp | undefined {
    const app = this.started.find((one) => one.name === name && !this.busy.has(one));
    if (app) this.busy.add(app);
    return app;
  }

  private start(name: AppName): Promise<RealApp> {
    const next = Promise.resolve(this.starting.get(name)).then(async () => {
      const freed = this.takeFree(name);
      if (freed) return freed;
      const app = await launch(name);
      this.busy.add(app);
      this.started.push(app);
      return app;
    });
    this.starting.set(
      name,
      next.catch(() => undefined),
    );
    return next;
  }
}
