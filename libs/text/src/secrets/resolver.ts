/** Gives the value of one of a project's secrets, or undefined if it has none of that name. */
export type SecretResolver = (name: string) => Promise<string | undefined>;

export function secretsFromEnvironment(env: Record<string, string | undefined>): SecretResolver {
  return async (name) => env[name] || undefined;
}
