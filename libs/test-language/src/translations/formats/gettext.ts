import { type GetTextTranslations, mo, po } from 'gettext-parser';
import { BadCatalogue, decode, type Forms, plain, type Table } from '../table.ts';

function tableOf({ translations }: GetTextTranslations): Table {
  const table: Table = new Map();
  for (const entry of Object.values(translations).flatMap((inContext) => Object.values(inContext))) {
    const { msgctxt, msgid, msgid_plural: plural, msgstr, comments } = entry;
    if (!msgid) continue;
    const numbered = (texts: string[]): Forms =>
      plural ? texts.flatMap((text, index): Forms => (text.trim() ? [[String(index), text]] : [])) : plain(texts[0]);
    // msgfmt leaves a fuzzy translation out.
    const forms = /\bfuzzy\b/.test(comments?.flag ?? '') ? [] : numbered(msgstr);
    table.set(msgctxt ? `${msgctxt}\u0004${msgid}` : msgid, { forms, original: numbered([msgid, plural ?? '']) });
  }
  return table;
}

export function readPo(bytes: Uint8Array): Table {
  const content = Buffer.from(bytes);
  const isLegacy = /"Content-Type:[^\n]*charset=(?!utf-?8|charset)/im.test(content.toString('latin1'));
  const text = isLegacy ? content : decode(bytes);
  try {
    return tableOf(po.parse(text));
  } catch (error) {
    const { message, lineNumber } = error as Error & { lineNumber?: number };
    throw new BadCatalogue(`it is not a valid PO file: ${message.slice(0, 200)}`, lineNumber);
  }
}

/** The library believes the count in the header, and reads a text that was cut off as a shorter one. */
function isWhole(content: Buffer): boolean {
  if (content.length < 20) return false;
  const at = (offset: number): number =>
    content[0] === 0xde ? content.readUInt32LE(offset) : content.readUInt32BE(offset);
  const [count, ...tables] = [at(8), at(12), at(16)];
  if (at(0) !== 0x950412de || tables.some((start) => start + count * 8 > content.length)) return false;
  let total = 0;
  for (const start of tables)
    for (let row = start; row < start + count * 8; row += 8) {
      total += at(row);
      if (at(row) + at(row + 4) > content.length) return false;
    }
  return total <= content.length;
}

export function readMo(bytes: Uint8Array): Table {
  const content = Buffer.from(bytes);
  if (!isWhole(content)) throw new BadCatalogue('it is not a compiled gettext file, or is cut short');
  return tableOf(mo.parse(content, 'utf-8'));
}
