// Every command works in its project's folder, and takes paths as the shell that started it sees them.
import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { findProjectFolder, readDotEnv } from '@qa-agent/runner/working-folder';
import type { Command } from 'commander';
import { exitCodes } from './exit.ts';

// By the names that the commands' help gives their values.
const alwaysPaths = /^(file|folder|paths)$/;
const namesOrPaths = /^(test|run|dataset|set|sources?)$/;

export const startFolder: string = process.cwd();

function movePaths(command: Command, folder: string): void {
  const moved = (name: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((one) => moved(name, one));
    if (typeof value !== 'string' || isAbsolute(value)) return value;
    const isPath = alwaysPaths.test(name) || (namesOrPaths.test(name) && existsSync(resolve(startFolder, value)));
    return isPath ? relative(folder, resolve(startFolder, value)) || '.' : value;
  };
  command.processedArgs = command.registeredArguments.map((argument, at) => {
    const given = command.processedArgs[at];
    return moved(argument.name(), argument.name() === 'paths' && !given?.length ? ['.'] : given);
  });
  for (const option of command.options) {
    const [key, name = ''] = [option.attributeName(), /[<[](\w+)/.exec(option.flags)?.[1]];
    if (command.getOptionValueSource(key) === 'cli')
      command.setOptionValueWithSource(key, moved(name, command.getOptionValue(key)), 'cli');
  }
}

/** Answers with the project's folder. `init` makes a project, so it stays where it was started. */
export function workInProject(program: Command): string {
  const warnings: string[] = [];
  const folder = findProjectFolder(startFolder, (warning) => warnings.push(warning));
  program.hook('preAction', (_, command) => {
    if (command.name() === 'init') return;
    for (const warning of warnings) process.stderr.write(`! ${warning}\n`);
    try {
      readDotEnv(folder, process.env);
    } catch (error) {
      process.stderr.write(`${(error as Error).message}\n`);
      process.exit(exitCodes.badInput);
    }
    if (folder === startFolder) return;
    movePaths(command, folder);
    process.chdir(folder);
  });
  return folder;
}
