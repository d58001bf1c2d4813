const spaces = new Set(['n', 'r', 't']);

/** The backslash escapes of Android's and Apple's files. */
export function unescaped(text: string): string {
  return text.replace(/\\(?:[uU]([\da-fA-F]{4})|(.))/gs, (_: string, code: string | undefined, one: string): string => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return spaces.has(one) ? ' ' : one;
  });
}
