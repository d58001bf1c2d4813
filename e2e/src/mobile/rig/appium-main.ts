// Runs the real Appium server and drivers, with each call that they would make to adb or Xcode sent to a stand-in phone.
// It is compiled into the folder that Appium is installed in. A phone's udid ends in its stand-in's port.
type Driver = Record<string, unknown> & { opts: Record<string, unknown> };
type Method = (this: Driver, ...args: unknown[]) => Promise<unknown>;
interface DriverClass {
  prototype: { createSession: Method };
  executeMethodMap: Record<string, { params?: { required?: string[]; optional?: string[] } }>;
}

const load = (name: string): Promise<Record<string, unknown>> => import(name);
const nothing = async (): Promise<void> => undefined;
const call = (target: unknown, name: string, ...args: unknown[]): Promise<unknown> =>
  (target as Record<string, Method>)[name]?.apply(target as Driver, args) ?? Promise.reject(new Error(`no ${name}`));

async function ask(port: number, name: string, ...args: unknown[]): Promise<unknown> {
  const response = await fetch(`http://127.0.0.1:${port}/tool/${name}`, {
    method: 'POST',
    body: JSON.stringify({ args }),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

function wireAndroid(driver: Driver, port: number): object {
  const screenrecord = (): object => ({ on: nothing, start: nothing });
  const own: Record<string | symbol, unknown> = { screenrecord };
  const adb = new Proxy(own, {
    get: (_, name) =>
      name in own || name === 'then' || typeof name === 'symbol'
        ? own[name]
        : (...args: unknown[]) => ask(port, name, ...args),
  });
  return {
    getDeviceInfoFromCaps: async () => ({ udid: driver.opts.udid }),
    createADB: async () => adb,
    prepareSessionApp: nothing,
    mobileType: (text: string) => ask(port, 'typeUnicode', text),
    async startUiAutomator2Session(capabilities: object): Promise<object> {
      driver.systemPort = port;
      driver.opts.skipServerInstallation = true;
      const server = (await call(driver, 'initUiAutomator2Server')) as Driver;
      server._waitForTermination = nothing;
      await call(server.jwproxy, 'command', '/session', 'POST', { capabilities: { firstMatch: [capabilities] } });
      driver.jwpProxyActive = true;
      await call(driver, 'initAUT');
      return capabilities;
    },
  };
}

// The driver's own rule for whether a session installs its app. The package does not export it.
const iosHelpers = await load(
  new URL('node_modules/appium-xcuitest-driver/build/lib/commands/helpers/app.js', import.meta.url).href,
);

function wireIos(driver: Driver, port: number): object {
  const logOf = (type: string): object => ({ getLogs: () => ask(port, type), stopCapture: nothing });
  const tool =
    (name: string) =>
    (...args: unknown[]) =>
      ask(port, name, ...args);
  return {
    start(): Promise<unknown> {
      Object.assign(driver.opts, { webDriverAgentUrl: `http://127.0.0.1:${port}`, platformVersion: '17.5' });
      return Object.getPrototypeOf(driver).start.call(driver);
    },
    async determineDevice(): Promise<object> {
      const { udid } = driver.opts;
      return {
        udid,
        realDevice: true,
        device: {
          udid,
          devicectl: {},
          attachRemoteXPCFacade: nothing,
          removeApp: tool('uninstallApk'),
          isAppInstalled: tool('isAppInstalled'),
        },
      };
    },
    getOrCreateRemoteXPCFacade: () => undefined,
    configureAUT: nothing,
    async installAppUnderTest(): Promise<void> {
      const { app } = driver.opts;
      const { install } = (await call(iosHelpers, 'checkAutInstallationState', driver)) as { install: boolean };
      if (app && install) await ask(port, 'install', app);
    },
    async startLogCapture(): Promise<boolean> {
      driver.logs = { syslog: logOf('syslog'), crashlog: logOf('crashlog') };
      return true;
    },
    // These work on a simulator's files, or through ffmpeg.
    mobileClearApp: tool('clear'),
    mobileClearKeychains: nothing,
    mobileInstallApp: tool('install'),
    startRecordingScreen: nothing,
    stopRecordingScreen: tool('recording'),
  };
}

/** Appium only logs a parameter or capability that it does not know. Here each is reported, with what was declared. */
function rewire({ prototype, executeMethodMap }: DriverClass, wire: (driver: Driver, port: number) => object): void {
  const { createSession } = prototype;
  prototype.createSession = async function (...args) {
    const { alwaysMatch: sent } = args.find((arg) => arg && typeof arg === 'object' && 'alwaysMatch' in arg) as {
      alwaysMatch: Record<string, unknown>;
    };
    const port = Number(/^stand-in-(\d+)$/.exec(String(sent['appium:udid'] ?? sent.udid))?.[1]);
    if (!port) throw new Error('only stand-in phones are served');
    const constraints = (this._desiredCapConstraints ?? this.desiredCapConstraints) as object;
    await ask(port, 'noteCapabilities', sent, Object.keys(constraints));
    const execute = this.execute as Method;
    Object.assign(this, wire(this, port), {
      execute: async (script: string, given: object[]) => {
        const { required = [], optional = [] } = executeMethodMap[script]?.params ?? {};
        await ask(
          port,
          'noteCommand',
          script,
          Object.keys(given[0] ?? {}),
          script in executeMethodMap && { required, optional },
        );
        return execute.call(this, script, given);
      },
    });
    return createSession.apply(this, args);
  };
}

rewire((await load('appium-uiautomator2-driver')).default as DriverClass, wireAndroid);
rewire((await load('appium-xcuitest-driver')).default as DriverClass, wireIos);
const loglevel = process.env.APPIUM_LOG ?? 'error';
await call(await load('appium'), 'main', { address: '127.0.0.1', port: Number(process.argv[2]), loglevel });
// A driver that cleans up after a vanished phone leaves promises behind.
process.on('unhandledRejection', console.error);
process.send?.('listening');
process.on('disconnect', () => process.exit());

export {};
