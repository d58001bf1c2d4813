export { createRedactor, type Redactor } from './redactor.ts';
export { type SecretResolver, secretsFromEnvironment } from './resolver.ts';
export { Sealer } from './sealer.ts';
