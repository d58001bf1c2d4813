// Parses a line of the manual with the command's real definitions, and runs nothing.
import { Command } from 'commander';
import { vi } from 'vitest';

const everyCommand = (command: Command): Command[] => [command, ...command.commands.flatMap(everyCommand)];

/** The entry file ends by parsing the process's arguments, which is where its program is caught. */
async function disarmedProgram(): Promise<Command> {
  const parsing = vi.spyOn(Command.prototype, 'parseAsync').mockReturnThis();
  await import('../../../cli/src/main.ts');
  const program = parsing.mock.contexts[0] as Command;
  parsing.mockRestore();
  for (const command of everyCommand(program)) {
    command
      .action(() => {})
      .exitOverride()
      .configureOutput({ writeOut: () => {}, writeErr: () => {} });
  }
  return program;
}

const program = await disarmedProgram();

export const commandGroups: string[] = program.commands
  .filter(({ commands }) => commands.length > 0)
  .map((command) => command.name());

export const optionNames: string[] = everyCommand(program).flatMap(({ options }) =>
  options.flatMap(({ long }) => long ?? []),
);

const samples: Record<string, string> = { N: '1', URL: 'http://localhost:3000', TIME: '2030-01-31T00:00Z' };

/** Up to a comment or a redirection, with optional parts given and placeholders filled in. */
function argumentsOf(line: string): string[] {
  const words: string[] = line.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const end = words.findIndex((word) => /^(#|\||>|&&)/.test(word));
  return words
    .slice(1, end < 0 ? undefined : end)
    .map((word) => word.replace(/^["'[]|…?["'\]]$/g, ''))
    .map((word) => samples[word] ?? word);
}

function commandNamed(names: string[]): Command | undefined {
  return names.reduce<Command | undefined>(
    (parent, name) => parent?.commands.find((command) => command.name() === name),
    program,
  );
}

/** Throws what the command would print. */
export function parseCommandLine(line: string): void {
  program.parse(argumentsOf(line), { from: 'user' });
}

/** Prose may only name a command, and leaves out the `--server` that every cluster command takes. */
export function parseMention(line: string): void {
  if (commandNamed(argumentsOf(line))) return;
  try {
    parseCommandLine(line);
  } catch (error) {
    if (!/required option '--server/.test(String(error))) throw error;
    parseCommandLine(`${line} --server URL`);
  }
}
