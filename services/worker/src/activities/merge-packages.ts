import { create, equals } from '@bufbuild/protobuf';
import { type BundleUpload, BundleUploadSchema, SkillSchema, type Step, type TestPackage } from '@qa-agent/proto';

/** Makes one bundle of tests that were stored one by one. It changes the packages. */
export function mergePackages(packages: TestPackage[]): BundleUpload {
  const merged = create(BundleUploadSchema, { bundle: {} });
  const { tests, skills, files } = merged.bundle as NonNullable<BundleUpload['bundle']>;
  for (const { path, upload } of packages) {
    if (!upload?.bundle) continue;
    const own = upload.bundle;
    const differs = Object.entries(own.skills).some(([name, skill]) => {
      const known = Object.hasOwn(skills, name) ? skills[name] : undefined;
      return known && !equals(SkillSchema, known, skill);
    });
    // Two repositories may each have a skill of one name, and each test must get the one that it was written for.
    const rename = (name: string): string => (differs ? `${name} (${path})` : name);
    const steps: Step[] = [
      ...own.tests.flatMap(({ setup, steps, teardown }) => [...setup, ...steps, ...teardown]),
      ...Object.values(own.skills).flatMap(({ steps }) => steps),
    ];
    for (const { body } of steps) if (body.case === 'use') body.value.skill = rename(body.value.skill);
    for (const [name, skill] of Object.entries(own.skills)) skills[rename(name)] = { ...skill, name: rename(name) };
    for (const [name, key] of Object.entries(own.files)) {
      if (Object.hasOwn(files, name) && files[name] !== key)
        throw new Error(`${path} and another test of the suite have different files named ${name}; rename one`);
      files[name] = key;
    }
    tests.push(...own.tests);
    Object.assign(merged.contents, upload.contents);
  }
  return merged;
}
