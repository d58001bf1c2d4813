// OpenID Connect's authorization code flow, with PKCE.
import * as client from 'openid-client';
import type { OidcSettings, Person } from '../access.ts';

/** What the browser keeps while it is away at the provider. */
export interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
}

export class IdentityProvider {
  readonly #settings: OidcSettings;
  readonly #callbackUrl: string;
  #configuration?: client.Configuration;

  constructor(settings: OidcSettings, callbackUrl: string) {
    this.#settings = settings;
    this.#callbackUrl = callbackUrl;
  }

  /** On first use, so that the gateway starts and tokens work while the provider is away. */
  async #discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.#settings;
    const execute = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
    const proof = client.ClientSecretBasic(clientSecret);
    this.#configuration ??= await client.discovery(new URL(issuer), clientId, {}, proof, { execute, timeout: 10 });
    return this.#configuration;
  }

  async begin(): Promise<{ url: string; attempt: Attempt }> {
    const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
    const url = client.buildAuthorizationUrl(await this.#discover(), {
      redirect_uri: this.#callbackUrl,
      scope: this.#settings.scope,
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, attempt: { state, nonce, verifier } };
  }

  /** `search` is the query with which the provider sent the browser back. */
  async finish(search: string, { state, nonce, verifier }: Attempt): Promise<Person> {
    const configuration = await this.#discover();
    const tokens = await client.authorizationCodeGrant(configuration, new URL(`${this.#callbackUrl}${search}`), {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
    });
    const signed = tokens.claims();
    if (!signed) throw new Error('the provider sent no ID token');
    const { groupsClaim } = this.#settings;
    // Some providers keep the ID token small.
    const hasMore = !(signed.email && signed[groupsClaim]) && configuration.serverMetadata().userinfo_endpoint;
    const more = hasMore ? await client.fetchUserInfo(configuration, tokens.access_token, signed.sub) : undefined;
    const { email, email_verified: verified } = signed.email ? signed : (more ?? signed);
    const address = typeof email === 'string' && String(verified) === 'true' ? email.toLowerCase() : '';
    const groups = [signed[groupsClaim] ?? more?.[groupsClaim]].flat().filter((group) => typeof group === 'string');
    const login = signed.preferred_username ?? more?.preferred_username;
    // A name that the provider has not verified could be anyone's, so the record also gets their id.
    const name = address || (typeof login === 'string' ? `${login} (${signed.sub})` : signed.sub);
    return { name, email: address, groups };
  }
}
