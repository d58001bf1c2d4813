/** A message's forms, each with its text as the file has it. The form of a plain message is "". */
export type Forms = [form: string, text: string][];

export interface Message {
  /** Empty if it has not been translated. */
  forms: Forms;
  /** The untranslated text, in a format that has it beside the translation. */
  original?: Forms;
}

/** One language's messages in one file, by key. */
export type Table = Map<string, Message>;

export const plain = (text: string | undefined): Forms => (text?.trim() ? [['', text]] : []);

/** Why a file cannot be read. */
export class BadCatalogue extends Error {
  readonly line: number;

  constructor(cause: string, line = 1) {
    super(cause);
    this.line = line;
  }
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(Buffer.from(bytes.subarray(0, 100)).toString())?.[1] ?? 'utf-8';
}

/** UTF-8 or UTF-16, with or without a byte order mark, or what an XML file declares. */
export function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new BadCatalogue(`it is not valid ${encoding.toUpperCase()}; save it as UTF-8`);
  }
}
