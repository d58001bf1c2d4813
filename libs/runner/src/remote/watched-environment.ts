// What the environment fills into the settings may be a credential, which must not be stored on a cluster.
type Environment = Record<string, string | undefined>;

export interface WatchedEnvironment {
  /** To read the settings with. */
  env: Environment;
  /** The name of a variable that has been read, and whose value is in one of the texts. */
  leakIn(texts: string[]): string | undefined;
}

// A shorter value is a flag or a locale, and would be found by chance.
const shortestCredential = 8;

export function watchEnvironment(given: Environment): WatchedEnvironment {
  const read = new Map<string, string>();
  const env = new Proxy(given, {
    get(_, name: string): string | undefined {
      const value = given[name];
      if (value && value.length >= shortestCredential) read.set(name, value);
      return value;
    },
  });
  return { env, leakIn: (texts) => [...read].find(([, value]) => texts.some((text) => text.includes(value)))?.[0] };
}
