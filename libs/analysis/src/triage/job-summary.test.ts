import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asText } from './job-summary.ts';

test("a page's text opens no tag, link, cell or line in a summary", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'<>[]()|\\`\n\r!a ', '@ada', 'http://x') });
  fc.assert(
    fc.property(awkward, (text) => {
      expect(asText(text).replace(/\\./g, '')).not.toMatch(/[<[|`\n\r]|@ada|:\/\//);
    }),
    { seed: 1 },
  );
});
