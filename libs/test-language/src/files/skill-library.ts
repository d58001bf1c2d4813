import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { limits } from './limits.ts';
import type { Place } from './problems.ts';
import { readSkill } from './read-skill.ts';
import type { LoadedSkill, Script } from './script.ts';
import { suggest } from './suggestions.ts';

interface SkillFile {
  name: string;
  path: string;
}

export const skillSuffix = /\.skill\.ya?ml$/i;

/** From `start` up to the working folder. A file outside that has only its own folder and the working one. */
function foldersUpTo(working: string, start: string): string[] {
  const way = relative(working, start);
  if (way === '') return [working];
  const outside = way.split(sep)[0] === '..' || isAbsolute(way);
  return [start, ...foldersUpTo(working, outside ? working : dirname(start))];
}

/** Finds skills, and reads each file once however often it is used. */
export class SkillLibrary {
  private readonly listings = new Map<string, SkillFile[]>();
  private readonly loaded = new Map<string, LoadedSkill | undefined>();
  /** The skills that are being read, outermost first. */
  private readonly chain: SkillFile[] = [];

  find(name: string, { path, project }: Script, place: Place): LoadedSkill | undefined {
    const { problems } = project;
    const visible = foldersUpTo(project.folder, dirname(path))
      .flatMap((folder) => [folder, join(folder, 'skills')])
      .flatMap((folder) => this.list(folder));
    const file = visible.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!file) {
      const advice = suggest(name, [...new Set(visible.map((each) => each.name))]);
      return problems.add(
        place,
        `unknown skill "${name}": no ${name}.skill.yaml is beside this file, above it or in a skills folder${advice}`,
      );
    }
    if (this.loaded.has(file.path)) return this.loaded.get(file.path);

    const start = this.chain.findIndex((each) => each.path === file.path);
    if (start >= 0) {
      const circle = [...this.chain.slice(start), file].map((each) => each.name).join(' > ');
      return problems.add(place, `skill "${name}" uses itself: ${circle}`);
    }
    if (this.chain.length >= limits.skillDepth)
      return problems.add(place, `skills are nested more than ${limits.skillDepth} deep`);

    this.chain.push(file);
    this.loaded.set(file.path, readSkill(file.path, file.name, project));
    this.chain.pop();
    return this.loaded.get(file.path);
  }

  private list(folder: string): SkillFile[] {
    const files =
      this.listings.get(folder) ??
      globSync('*.skill.{yaml,yml}', { cwd: folder, caseSensitiveMatch: false })
        .sort()
        .map((file) => ({ name: file.replace(skillSuffix, ''), path: join(folder, file) }));
    this.listings.set(folder, files);
    return files;
  }
}
