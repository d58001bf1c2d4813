const credentials =
  /^(AWS_|OTEL_|QA_AGENT_(SERVICE_TOKEN|DATABASE_URL|NATS_URL|TEMPORAL_API_KEY|SECRETS_KEY|COLLECTOR_KEY)$)/;

/** What a project's settings may name. */
export const withoutCredentials = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !credentials.test(name)));

/** Reads a service's QA_AGENT_ variables. An empty one counts as unset, and an error never quotes a value. */
export class Environment {
  optional(name: string): string | undefined {
    return process.env[`QA_AGENT_${name}`]?.trim() || undefined;
  }

  text(name: string, fallback?: string): string {
    const value = this.optional(name) ?? fallback;
    if (value === undefined) throw new Error(`QA_AGENT_${name} is not set`);
    return value;
  }

  number(name: string, fallback: number): number {
    const text = this.text(name, String(fallback));
    if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`QA_AGENT_${name} must be a whole number above 0`);
    return Number(text);
  }

  address(name: string, fallback?: string): { host: string; port: number } {
    const [, host, port] = /^\[?(.+?)\]?:(\d{1,5})$/.exec(this.text(name, fallback)) ?? [];
    if (!host) throw new Error(`QA_AGENT_${name} must be a host and a port, such as 0.0.0.0:8080`);
    return { host, port: Number(port) };
  }
}
