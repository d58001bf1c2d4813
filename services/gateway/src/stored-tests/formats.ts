import { z } from '@hono/zod-openapi';
import type { StoredTest } from '@qa-agent/platform/database';
import { megabyte } from '../http.ts';

const time = z.iso.datetime();

export const relativePath = z
  .string()
  .max(300)
  .refine(
    (path) => path.split('/').every((part) => /^[^\\\p{Cc}]{1,200}$/u.test(part) && part !== '.' && part !== '..'),
    'must be a path inside the project, with forward slashes',
  );
export const testPath = relativePath.refine((path) => /\.qa\.ya?ml$/i.test(path), 'must end in .qa.yaml');
export const skillPath = relativePath.refine((path) => /\.skill\.ya?ml$/i.test(path), 'must end in .skill.yaml');
const yamlText = z.string().max(megabyte);
const isFew = (files: object): boolean => Object.keys(files).length <= 100;

export const draftFormat = z.strictObject({
  path: testPath,
  source: yamlText,
  skills: z.record(skillPath, yamlText).refine(isFew, 'may have 100 at most').optional(),
  files: z.record(relativePath, z.base64()).refine(isFew, 'may have 100 at most').optional(),
});
export type Draft = z.infer<typeof draftFormat>;

export const testView = z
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
    approved: z.boolean(),
    approvedBy: z.string(),
    approvedAt: time.nullable(),
    mutedUntil: time.nullable(),
    revision: z.string(),
    updatedBy: z.string(),
    updatedAt: time,
  })
  .openapi('Test');

export function viewOfTest(test: StoredTest): z.infer<typeof testView> {
  return {
    ...test,
    approved: test.approvedAt !== null,
    approvedAt: test.approvedAt?.toISOString() ?? null,
    mutedUntil: test.mutedUntil?.toISOString() ?? null,
    updatedAt: test.updatedAt.toISOString(),
  };
}
