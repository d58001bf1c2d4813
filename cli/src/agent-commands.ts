import type { Command } from 'commander';

/** The commands that go past scripted tests. */
export function addAgentCommands(_program: Command, _folder: string): void {}
