import { Command, InvalidArgumentError, Option } from 'commander';
import { type DesignName, designs } from './designs/designs.ts';
import { type Fault, faultNames } from './faults.ts';
import { startJobBoard } from './server.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

const command: Command = new Command('job-board')
  .description('Serve the demo job board on 127.0.0.1.')
  .option('--port <number>', 'the port to listen on', parsePort, 4310)
  .addOption(new Option('--design <name>', 'the version of the UI').choices(Object.keys(designs)).default('classic'))
  .addOption(new Option('--fault <name...>', 'a bug to plant; may be repeated').choices(faultNames))
  .parse();

const { port, design, fault } = command.opts<{ port: number; design: DesignName; fault?: Fault[] }>();
const board = await startJobBoard({ port, design, faults: fault }).catch((error: Error) =>
  command.error(`error: ${error.message}`),
);
console.log(`The job board is at ${board.url}`);
