// Which names stand before a credential, and which values look like one.

/** `perhaps` is for names such as `code` and `key`, which as often hold a country or a column. */
export type NameKind = 'password' | 'token' | 'authorization' | 'cookie' | 'perhaps';

// As one word of a longer name: `token_hash`, `reset_key`.
const tellingWord = /^(token|secret|key|code|verifier|password|signature|sig|otp|auth|session|ticket|nonce|jwt)$/;
const placeWord =
  /^(page|paging|pagination|next|prev|previous|continuation|cursor|sync|skip|delta|start|after|before|sort|partition|row|idempotency|cache)$/;

function kindByWords(name: string): NameKind | undefined {
  const words = name
    .replace(/([a-z\d])(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .split(/[^a-z]+/);
  const tells = words.some((word) => tellingWord.test(word)) && !words.some((word) => placeWord.test(word));
  return tells ? 'perhaps' : undefined;
}

const kinds: [NameKind | undefined, RegExp][] = [
  // A place in a list opens nothing.
  [undefined, /(page|paging|pagination|next|prev|previous|continuation|cursor|sync|skip|delta)token$/],
  ['password', /(password|passwd|passphrase|passcode|pwd)(confirmation|confirm|\d)?$/],
  ['authorization', /authorization$/],
  ['cookie', /cookies?$/],
  ['token', /(token|secret|signature|credentials?|jwt|assertion|samlresponse|codeverifier|csrf|xsrf|sessid)$/],
  ['token', /(api|access|secret|private|auth|session|subscription|signing|license|licence)key(id)?$/],
  ['token', /sessionid$|(auth|authorization|access|oob|device)code$|^(sig|hmac|otp|bearer|xauth)$/],
  ['perhaps', /^(key|code|auth|session|sid|ticket|pass|pw|nonce)$/],
];

// The same few names come up on every screen.
const judged = new Map<string, NameKind | undefined>();
const mostJudged = 2000;

export function kindOfName(name: string): NameKind | undefined {
  if (judged.has(name)) return judged.get(name);
  if (judged.size === mostJudged) judged.clear();
  const letters = name.toLowerCase().replace(/[^a-z\d]/g, '');
  const known = kinds.find(([, pattern]) => pattern.test(letters));
  return judged.set(name, known ? known[0] : kindByWords(name)).get(name);
}

/** Made by a machine, as `SUMMER2024`, `PROJ-1234` and `userName` are not. */
export function looksGenerated(value: string): boolean {
  if (value.length < 8 || (value.length < 16 && !/[a-z]/.test(value))) return false;
  const changes = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
  return changes >= (/\d/.test(value) ? 2 : 5);
}
