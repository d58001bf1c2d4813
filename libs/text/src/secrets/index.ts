export { kindOfName, looksGenerated } from './credential-names.ts';
export { blank, blankCredentials, findCredentials } from './credentials.ts';
export { createRedactor, type Redactor, redactAcross } from './redactor.ts';
export { type SecretResolver, secretsFromEnvironment } from './resolver.ts';
export { Sealer } from './sealer.ts';
