import type { Command } from 'commander';

export function onServer(command: Command): Command {
  return command
    .requiredOption('--server <url>', 'the gateway, with its token in QA_AGENT_TOKEN')
    .option('--project <name>', 'the project on the cluster (default: default)');
}
