// A browser's network errors in words, with what to do about each.

const obstacles: [RegExp, string][] = [
  [
    /ERR_CERT_|SEC_ERROR_|PKIX_ERROR|SSL_ERROR_BAD_CERT|NS_ERROR_MODULE_SECURITY|insecure ?certificate/i,
    'the browser does not trust its certificate; for a test server, set "accept-insecure-certs: true" on the target',
  ],
  [/CLOSED_BY_CLUSTER/, "it is one of the cluster's own addresses, which tests may not reach"],
  [/CLUSTER_NOT_RESOLVED/, 'the cluster could not look up its own addresses, and so let nothing out'],
  [/CLIENT_AUTH_CERT/, 'it asks for a client certificate, which the browser does not have'],
  [
    /^status 407$|PROXY_AUTH|UNEXPECTED_PROXY_AUTH/,
    'the proxy did not accept a user and password; put user:password@ before the host in its URL',
  ],
  [
    /TUNNEL_CONNECTION_FAILED|PROXY_(FORBIDDEN|BAD_GATEWAY)/,
    'the proxy would not connect to it; check its rules, or list the host under "proxy-bypass"',
  ],
  [
    /_PROXY_|_PROXIES|ERR_SOCKS_|proxyConnectFailure/,
    'the proxy cannot be reached; check the target\'s "proxy", or HTTP_PROXY and HTTPS_PROXY',
  ],
];

const mistakes: [RegExp, string][] = [
  [/CONNECTION_REFUSED|connectionFailure/, 'nothing listens at that address'],
  [/NAME_NOT_RESOLVED|UNKNOWN_HOST|dnsNotFound/, 'there is no such host; check its spelling, and your VPN or proxy'],
  [/SSL_PROTOCOL_ERROR|RECORD_TOO_LONG/, 'the server does not speak HTTPS there; try http://'],
  [/EMPTY_RESPONSE/, 'the server hung up with no answer; if it speaks HTTPS, write https://'],
  [/UNSAFE_PORT|deniedPortAccess/, 'browsers refuse that port, so serve the app on another'],
  [/INVALID_AUTH_CREDENTIALS/, 'it asks for a user and password; put user:password@ in the address'],
  [/FILE_NOT_FOUND/, 'there is no such file'],
];

function explain(error: string, known: [RegExp, string][]): string | undefined {
  const words = known.find(([sign]) => sign.test(error))?.[1];
  return words && `${words} (${error})`;
}

/** Undefined unless a certificate, a proxy or a cluster's wall was in the way, which is never the app's doing. */
export const obstacleIn = (error: string): string | undefined => explain(error, obstacles);

export const networkErrorInWords = (error: string): string => obstacleIn(error) ?? explain(error, mistakes) ?? error;
