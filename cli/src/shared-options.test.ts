import { Command } from 'commander';
import { expect, test } from 'vitest';
import { withServer } from './declarations/golden.ts';
import { refuseProjectWithoutServer } from './shared-options.ts';

test('--project is refused without --server, in any command', () => {
  const program = () => {
    const made = new Command().exitOverride().configureOutput({ writeErr() {} });
    refuseProjectWithoutServer(made);
    withServer(made.command('golden').command('list')).action(() => {});
    return made;
  };
  const parse = (line) => () => program().parse(line.split(' '), { from: 'user' });
  expect(parse('golden list --project shop')).toThrow('--project needs --server');
  expect(parse('golden list --project shop --server http://localhost')).not.toThrow();
  expect(parse('golden list')).not.toThrow();
});
