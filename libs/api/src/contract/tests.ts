// Stored tests, and the recorder that writes them.

import { BundleUploadSchema, LibrarySchema, StudioService, TestPackageSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { empty, json, megabyte, message, type Route, type RouteTable, time, uploadBytes } from './route.ts';
import { idempotent, startedRun } from './runs.ts';

export const relativePath = z
  .string()
  .max(300)
  .refine(
    (path) => path.split('/').every((part) => /^[^\\\p{Cc}]{1,200}$/u.test(part) && part !== '.' && part !== '..'),
    'must be a path inside the project, with forward slashes',
  );
const testPath = relativePath.refine((path) => /\.qa\.ya?ml$/i.test(path), 'must end in .qa.yaml');
export const skillPath = relativePath.refine((path) => /\.skill\.ya?ml$/i.test(path), 'must end in .skill.yaml');
const yamlText = z.string().max(megabyte);
const isFew = (files: object): boolean => Object.keys(files).length <= 100;

const draftFormat = z.strictObject({
  path: testPath,
  source: yamlText,
  skills: z.record(skillPath, yamlText).refine(isFew, 'may have 100 at most').optional(),
  files: z.record(relativePath, z.base64()).refine(isFew, 'may have 100 at most').optional(),
});
export type Draft = z.output<typeof draftFormat>;

const pushFormat = z.strictObject({
  repository: z.string().min(1).max(200),
  library: message(LibrarySchema),
  changes: z
    .array(
      z.strictObject({
        path: testPath,
        revision: z.string().describe('What is stored must still be at this revision. Empty for a new test.'),
        package: message(TestPackageSchema).optional().describe('With none, the test is removed.'),
      }),
    )
    .max(10_000),
});
export type Push = z.output<typeof pushFormat>;

const testView = z
  .object({
    id: z.string(),
    path: z.string(),
    name: z.string(),
    tags: z.array(z.string()),
    owner: z.string(),
    targets: z.array(z.string()),
    master: z.enum(['repository', 'console']),
    repository: z.string(),
    blobs: z.record(z.string(), z.string()).describe("Git's hash of each file, as it was last pushed."),
    digest: z.string(),
    problem: z.string().describe('Why it no longer compiles. It runs as it last did.'),
    skip: z.string().describe('Why suites leave it out, if it says so itself.'),
    approved: z.boolean(),
    approvedBy: z.string(),
    approvedAt: time.nullable(),
    mutedUntil: time.nullable(),
    revision: z.string(),
    updatedBy: z.string(),
    updatedAt: time,
  })
  .meta({ id: 'Test' });
export type TestView = z.output<typeof testView>;

const removal = z.object({ path: z.string(), repository: z.string(), blob: z.string(), by: z.string() });
export type Removal = z.output<typeof removal>;

const atRevision = z.strictObject({ revision: z.string() });
const texts = { source: z.string(), sources: z.record(z.string(), z.string()), files: z.array(z.string()) };
const problem = z.object({ file: z.string(), line: z.number(), column: z.number(), cause: z.string() });
const broken = z.array(z.object({ path: z.string(), problem: z.string() }));
const library = z.object({
  targets: z.array(z.object({ name: z.string(), url: z.string(), platform: z.string() })),
  skills: z.array(z.object({ name: z.string(), path: z.string() })),
  checks: z.array(z.string()).describe('The business checks that pushed tests run.'),
});
const theTest = json('The test.', testView);

export type StudioRoute = `POST recorder/${keyof typeof StudioService.method}`;
/** One for each method in studio.proto, which also gives their types. */
const studioRoutes = Object.fromEntries(
  StudioService.methods.map(({ localName, name, input, output }) => [
    `POST recorder/${localName}`,
    {
      summary: `Recorder: ${name}`,
      needs: 'author',
      body: message(input),
      bodyBytes: 3 * megabyte,
      answer: json('Done.', message(output)),
    },
  ]),
) as Record<StudioRoute, Route & { body: z.ZodType; answer: { format: z.ZodType } }>;

export const testRoutes = {
  'GET tests': {
    summary: 'List stored tests',
    needs: 'viewer',
    answer: json('The tests, by path.', z.object({ tests: z.array(testView), removed: z.array(removal) })),
  },
  'GET tests/{id}': {
    summary: 'Get a test with its text',
    needs: 'viewer',
    answer: json('The test.', testView.and(z.object(texts))),
  },
  'GET library': {
    summary: 'List the targets and skills that repositories have pushed',
    needs: 'viewer',
    answer: json('What a test or a gate may name.', library),
  },
  'PUT tests': {
    summary: 'Store a test whose master is the console',
    needs: 'author',
    body: draftFormat.extend({
      ...atRevision.shape,
      approve: z.boolean().optional(),
      takeOver: z.boolean().optional(),
    }),
    bodyBytes: uploadBytes,
    answer: theTest,
  },
  'POST tests/check': {
    summary: 'Compile a test, and store nothing',
    needs: 'author',
    body: draftFormat,
    bodyBytes: uploadBytes,
    answer: json(
      'Its problems, or what to run.',
      z.object({ problems: z.array(problem), upload: message(BundleUploadSchema).optional() }),
    ),
  },
  'POST tests/{id}/approve': { summary: 'Let suites take a test', needs: 'author', body: atRevision, answer: theTest },
  'DELETE tests/{id}': {
    summary: 'Remove a test whose master is the console',
    needs: 'author',
    query: atRevision,
    answer: empty('Removed.'),
  },
  'POST tests/push': {
    summary: "Apply a repository's changes, all or none",
    needs: 'author',
    body: pushFormat,
    bodyBytes: uploadBytes,
    answer: json("The console's tests that no longer compile.", z.object({ broken })),
  },
  'POST tests/{id}/runs': {
    summary: 'Run a test now, approved or not',
    needs: 'runner',
    headers: idempotent,
    answer: startedRun,
  },
  ...studioRoutes,
} satisfies RouteTable;
