import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { load, problemsOf, withSteps } from '../testing/sample-project.ts';

const sample = `name: Save
url: http://localhost:3000/jobs
vars: { Role: "a: b" }
steps:
  - type: |
      one
      #two
    into: \${Role}
  - do: Save it # a comment
    via:
      - tap: C#
  - request: POST /x
    json: { a: [1, b] }
`;
const seeded = { seed: 20, numRuns: 200 };
const withoutPlaces = (bundle) => JSON.stringify(bundle, (key, value) => (key === 'location' ? undefined : value));

describe('ways of writing one file', () => {
  it.each([
    ['a BOM', `\ufeff${sample}`],
    ['CRLF', sample.replaceAll('\n', '\r\n')],
    ['blank lines', `\n\n${sample.replaceAll('\n  - ', '\n\n  - ')}\n\n`],
    ['document markers', `---\n${sample}---\n`],
    ['capital keys', sample.replace(/\b(name|url|vars|steps|type|into|do|via|tap|json):/g, (key) => key.toUpperCase())],
  ])('%s changes nothing', async (_, variant) => {
    expect(withoutPlaces(await load({ 'a.qa.yaml': variant }))).toBe(
      withoutPlaces(await load({ 'a.qa.yaml': sample })),
    );
  });

  it.each(['007', '1.10', 'NO', '1e3', 'null', '~', 'true', '0x1F', '2024-01-02', '12:30'])(
    'keeps %s as typed',
    async (text) => {
      const { tests } = await load(withSteps(`- type: ${text}`));
      expect(tests[0].steps[0].body.value.value).toBe(text);
    },
  );

  it('expands an alias', async () => {
    const { tests } = await load(withSteps('- &next { tap: Next }\n- *next'));
    expect(tests[0].steps.map((step) => step.text)).toEqual(['tap: Next', 'tap: Next']);
  });

  it('keeps any quoted text', async () => {
    const texts = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('${'));
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const { tests } = await load(withSteps(`- type: ${JSON.stringify(text)}`));
        expect(tests[0].steps[0].body.value.value).toBe(text);
      }),
      seeded,
    );
  });

  it('keeps unquoted text as typed, or refuses it', async () => {
    const texts = fc
      .string({ unit: fc.constantFrom(...'ab1 :#&*!@%[]{},-?~.'), minLength: 1, maxLength: 8 })
      .filter((text) => text === text.trim() && !/(^| )#( |$)/.test(text));
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const files = withSteps(`- type: ${text}`);
        if ((await problemsOf(files)).length > 0) return;
        expect((await load(files)).tests[0].steps[0].body.value.value).toBe(text);
      }),
      seeded,
    );
  });

  it('answers any damage with a bundle or with located problems', async () => {
    const insertion = fc.string({ unit: fc.constantFrom(...'\n\t :-#"\'{}[]&*!$?|>,a'), maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(fc.nat(sample.length), fc.nat(12), insertion, async (at, cut, text) => {
        const problems = await problemsOf({ 'a.qa.yaml': sample.slice(0, at) + text + sample.slice(at + cut) });
        for (const line of problems) expect(line).toMatch(/^a\.qa\.yaml:[1-9]\d*:[1-9]\d*: \S/);
      }),
      { ...seeded, numRuns: 600 },
    );
  });
});

describe('faulty YAML', () => {
  it.each([
    ['\t- tap: A', /:3:1: a tab/],
    ['- tap: A\n\tin: B', /a tab/],
    ['- tap:\u00a0A', /:3:7: this is a no-break space/],
    ['\u00a0 - tap: A', /:3:1: this is a no-break space/],
    ['  - tap: A\n - see: B', /:4:1: this line is not lined up/],
    ['- back\n```', /:4:1: this is a Markdown code fence/],
    ['- see: Total: 3', /:3:8: a colon inside the text/],
    ['- see: Total:', /:3:8: a colon inside the text/],
    ['- tap: A\n    in: B', /:3:8: the next line is indented too far/],
    ['- tap: A\n    - back', /:3:8: a list item below/],
    ['- see: Order #12', /:3:14: YAML drops everything from this "#"/],
    ['- { see: ${unique} }', /:3:\d+: inside \{ \}/],
    ['- { see: Hello, world }', /:3:17: expected "key: value"/],
    ['- see: "Hello\n- tap: A', /:3:8: a quote is opened/],
    ['- see: "Hello" world', /:3:\d+: the text starts with a character/],
    ['- see: @ada', /:3:8: the text starts with a character/],
    ['- see: *required', /:3:8: .* YAML alias/],
    ['- see: !important note', /:3:\d+: .* YAML tag/],
    ['- see: &more jobs', /:3:\d+: .* YAML anchor/],
    ['- tap: A\n  tap: B', /:4:3: duplicate key "tap", first given on line 3/],
    ['- back\n---\nname: B', /:4:1: a second YAML document/],
    [`- see: ${'['.repeat(500_000)}`, /nested more than 32 deep/],
    [`- see: ${'x'.repeat(1_100_000)}`, /:1:1: the file is larger than the limit of 1 MB/],
  ])('case %#', async (steps, cause) => {
    expect(await problemsOf(withSteps(steps))).toEqual([expect.stringMatching(cause)]);
  });

  it.each(['latin1', 'utf16le'])('refuses %s', async (encoding) => {
    const problems = await problemsOf({ 'a.qa.yaml': Buffer.from('name: Größe', encoding) });
    expect(problems).toEqual(['a.qa.yaml:1:1: the file is not UTF-8 text; save it as UTF-8']);
  });

  it('refuses an empty file', async () => {
    expect(await problemsOf({ 'a.qa.yaml': '' })).toEqual(['a.qa.yaml:1:1: "steps" is missing']);
  });

  it('refuses an alias bomb', async () => {
    const levels = Array.from(
      { length: 25 },
      (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`,
    );
    const problems = await problemsOf({ 'a.qa.yaml': ['a0: &a0 [x]', ...levels].join('\n') });
    expect(problems).toEqual([expect.stringContaining('YAML aliases repeat more than 1 MB')]);
  });
});
