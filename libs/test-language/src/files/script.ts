import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { Skill } from '@qa-agent/proto';
import { compiledName } from './compiled-name.ts';
import type { Place, ProblemList } from './problems.ts';
import { projectPath } from './project-files.ts';
import { Scope } from './scope.ts';
import type { Source } from './yaml/source.ts';

export interface LoadedSkill {
  skill: Skill;
  /** Required and optional. */
  inputs: string[];
  script: Script;
}

/** What all the files of one run share. */
export interface Project {
  folder: string;
  timeoutMs: number;
  problems: ProblemList;
  /** As in `BundleOptions`. */
  confined?: boolean;
  /** Returns nothing after reporting why. */
  findSkill(name: string, caller: Script, place: Place): LoadedSkill | undefined;
}

/** A test or a skill while it is read: its variables, and all that its steps need. */
export class Script {
  readonly path: string;
  readonly project: Project;
  readonly scope: Scope;
  /** By path relative to the working folder. */
  readonly files = new Map<string, Place>();
  /** Business checks, likewise. */
  readonly modules = new Map<string, Place>();
  /** Those that it uses itself, and where. */
  readonly skills = new Map<LoadedSkill, Place>();
  /** With each use of a skill expanded. */
  stepCount = 0;
  /** The longest chain of skills under it. */
  skillDepth = 0;
  hasMemory = false;
  /** Of its first step that needs a mailbox. */
  emailPlace: Place | undefined;

  constructor(path: string, project: Project) {
    this.path = path;
    this.project = project;
    this.scope = new Scope(project.problems);
  }

  /** Notes a file for the bundle, and returns its name there. */
  attach({ scalar, place }: Source, into: Map<string, Place> = this.files): string {
    const written = scalar?.text.trim() ?? '';
    const name = projectPath(this.project.folder, resolve(dirname(this.path), written.replaceAll('\\', '/')));
    if (written.includes('${')) {
      this.project.problems.add(
        place,
        "a file's name cannot hold ${…}, because files are packed before the run starts",
      );
    } else if (this.project.confined && (/^\.\.(\/|$)/.test(name) || isAbsolute(name))) {
      this.project.problems.add(place, 'the file must be inside the project');
    } else if (this.project.confined && into === this.modules) {
      // Compiling reads whatever a module imports, so a confined test can only use one that is compiled already.
      if (existsSync(resolve(this.project.folder, compiledName(name)))) this.files.set(compiledName(name), place);
      else
        this.project.problems.add(
          place,
          `a business check is code, so ${name} must come from a repository: push a test that runs it`,
        );
    } else if (written) {
      into.set(name, place);
    }
    return name;
  }

  /** Itself and every skill under it, once each. */
  withSkills(): Script[] {
    const found = new Set<Script>([this]);
    for (const script of found) for (const { script: used } of script.skills.keys()) found.add(used);
    return [...found];
  }
}
