import { create } from '@bufbuild/protobuf';
import { SkillSchema } from '@qa-agent/proto';
import { skillFormat } from './formats.ts';
import { projectPath } from './project-files.ts';
import { type LoadedSkill, type Project, Script } from './script.ts';
import { readSteps } from './steps/read-steps.ts';
import { readYaml } from './yaml/read-yaml.ts';
import { validate } from './yaml/validate.ts';

export function readSkill(path: string, baseName: string, project: Project): LoadedSkill | undefined {
  const { problems } = project;
  const source = readYaml(path, projectPath(project.folder, path), problems);
  if (!source) return undefined;
  const fields = validate(skillFormat, source, problems);
  const script = new Script(path, project);
  const { scope } = script;

  const declared = source.get('inputs');
  const defaults = declared?.entries.filter(([, value]) => value.scalar?.text !== '') ?? [];
  const requiredInputs = [
    ...(declared?.items.map((item) => item.toLine()) ?? []),
    ...(declared?.entries.filter(([, value]) => value.scalar?.text === '').map(([name]) => name) ?? []),
  ];
  const inputs = [...requiredInputs, ...defaults.map(([name]) => name)];
  for (const name of requiredInputs) scope.define(name);

  const vars = source.get('vars')?.entries ?? [];
  for (const [name, { keyPlace }] of vars) {
    if (inputs.includes(name)) problems.add(keyPlace, `"${name}" is already an input; give its default under "inputs"`);
  }
  const variables = scope.assign([...defaults, ...vars]);
  for (const file of source.get('files')?.items ?? []) script.attach(file);
  const steps = readSteps(source.get('steps'), script);
  for (const output of source.get('outputs')?.items ?? []) scope.require(output.toLine(), output.place);

  if (!fields) return undefined;
  const { name = baseName, outputs, shared } = fields;
  return { skill: create(SkillSchema, { name, requiredInputs, variables, outputs, steps, shared }), inputs, script };
}
