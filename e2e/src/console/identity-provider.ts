// A real OpenID provider on loopback. It knows its people by their login, and takes any password.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

export const client = { clientId: 'qa-agent', clientSecret: 'a-secret-for-the-tests' };

export interface TestProvider {
  issuer: string;
  /** It answers 503 until the gateway's address is known. */
  admit(gatewayUrl: string): void;
  close(): void;
}

export async function startIdentityProvider(people: Record<string, object>): Promise<TestProvider> {
  let provider: Provider | undefined;
  const server = createServer(async (request, response) => {
    if (!provider) return void response.writeHead(503).end();
    if (!request.url?.startsWith('/interaction/')) return void provider.callback()(request, response);
    // Its own sample pages load a font from the internet.
    const form = '<form method="post"><label>Login <input name="login"></label></form>';
    if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(form);
    const accountId = new URLSearchParams(await text(request)).get('login') ?? '';
    const grant = new provider.Grant({ accountId, clientId: client.clientId });
    grant.addOIDCScope('openid email profile');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    issuer,
    admit(gatewayUrl: string): void {
      const callback = `${gatewayUrl}/v1/session/oidc/callback`;
      provider = new Provider(issuer, {
        clients: [{ client_id: client.clientId, client_secret: client.clientSecret, redirect_uris: [callback] }],
        claims: { email: ['email', 'email_verified'], profile: ['groups'] },
        cookies: { keys: ['a-key-for-the-tests'] },
        features: { devInteractions: { enabled: false } },
        findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
      });
    },
    close: () => server.close().closeAllConnections(),
  };
}
