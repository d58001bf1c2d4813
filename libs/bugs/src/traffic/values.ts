// Finds the values that a test named or entered in what a request says.
import { create } from '@bufbuild/protobuf';
import { type CarriedValue, CarriedValueSchema } from '@qa-agent/proto';
import { wholeWordsFinder } from '@qa-agent/text/templates';
import type { Operation } from './operations.ts';

export const pathField = 'path';
// A shorter value would be found inside other text by chance.
const shortestFoundInside = 4;
const mostCarried = 20;

const spaced = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim();
// A name is often sent as its slug.
const folded = (text: string): string =>
  spaced(text)
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, ' ')
    .toLowerCase();

export function holdsValue(text: string, value: string): 'whole' | 'part' | undefined {
  const [haystack, needle] = [folded(text), folded(value)];
  if (needle === '' || !haystack.includes(needle)) return undefined;
  if (haystack === needle) return 'whole';
  return needle.length >= shortestFoundInside && wholeWordsFinder(needle)(haystack).length > 0 ? 'part' : undefined;
}

export function carriedBy(
  { path, fields }: Operation,
  named: string[],
  redact: (text: string) => string,
): CarriedValue[] {
  if (named.length === 0) return [];
  // The first part names an area, such as /admin, whatever the user is called.
  const inPath = path.split('/').slice(2);
  return [...inPath.map((value) => ({ name: pathField, value })), ...fields]
    .flatMap(({ name, value: raw }) => {
      const text = redact(raw);
      return named.flatMap((value) => {
        const fit = holdsValue(text, value);
        if (!fit) return [];
        const [whole, respelled] = [fit === 'whole', !spaced(text).includes(spaced(value))];
        return create(CarriedValueSchema, { field: redact(name), value, whole, respelled });
      });
    })
    .slice(0, mostCarried);
}
