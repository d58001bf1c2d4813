import { relative } from 'node:path';
import type { AppMap, Remark } from '@qa-agent/proto';
import { exitCode, printable, toJsonReport } from '@qa-agent/report';
import { coverageOf } from '@qa-agent/report/coverage';
import { mapLines } from '@qa-agent/report/exploration';
import { type Explored, type ExploreOptions, exploreApp } from '@qa-agent/runner/explore';
import { watchForInterruption } from '../interruption.ts';
import { type Place, runnerAt } from '../runner.ts';
import { printAudit } from './audit.ts';

function coverageJson(known: AppMap): object {
  const { screens, controls, areas } = coverageOf(known);
  return {
    screens,
    controls,
    areas: areas.map(({ screen, controls: own }) => {
      const { route, heading, dialog, reachedBy, checkedBy } = screen ?? {};
      const listed = own.map(({ words, touchedBy, checkedBy, tried }) => ({
        words,
        touchedBy,
        checkedBy,
        explored: tried.length > 0,
      }));
      return { route, heading, dialog, reachedBy, checkedBy, controls: listed };
    }),
    unusedTests: known.tests.flatMap(({ name, problem }) => (problem ? { name, problem } : [])),
  };
}

function toJson({ result, map, known, mapPath, proposals, ...paths }: Explored): object {
  const { id, report, runFolder, tests } = toJsonReport(result, paths);
  const { verdict, reason, warnings, modelCalls, durationMs, bugs } = tests[0] ?? {};
  const remark = ({ screen, subject, why }: Remark): object => ({ screen, subject, why });
  return {
    version: 1,
    ...{ id, verdict, reason, warnings, modelCalls, durationMs, runFolder, report, map: mapPath },
    ...{
      actions: map.actions,
      revisits: map.revisits,
      ending: map.ending,
      heldWrites: map.heldWrites,
      bugs,
      proposals,
    },
    screens: map.screens.map(({ route, heading, dialog, controls, tried, bugIds, isNew, hasChanged }) => ({
      route,
      heading,
      dialog,
      controls,
      tried,
      bugIds,
      new: isNew,
      changed: hasChanged,
    })),
    passages: map.passages.map(({ from, to, action }) => ({ from, to, action })),
    doubts: map.doubts.map(remark),
    leftOut: map.leftOut.map(remark),
    coverage: known && coverageJson(known),
  };
}

type Options = Omit<ExploreOptions, 'env' | 'stream' | 'interruption'> & Place & { json?: boolean };

export async function explore(options: Options): Promise<number> {
  const stream = options.json ? process.stderr : process.stdout;
  const given = { env: process.env, stream, interruption: watchForInterruption(), runner: runnerAt(options) };
  const explored = await exploreApp({ ...options, ...given });
  const { result, map, known, mapPath, proposals } = explored;
  // With no model to read the brief, an audit is the nearest thing to looking for what it asks.
  const isBriefUnread =
    Boolean(options.brief) && result.tests[0]?.steps.every(({ modelCalls }) => modelCalls.length === 0);
  const findings = options.audit || isBriefUnread ? await printAudit(explored.runFolder, stream) : undefined;
  const lines = mapLines(map, known, result.tests[0]?.bugs.length ?? 0, proposals, options.folder);
  stream.write(`${[...lines, `Map: ${relative(options.folder, mapPath)}`].map(printable).join('\n')}\n`);
  if (options.json) process.stdout.write(`${JSON.stringify({ ...toJson(explored), findings }, null, 2)}\n`);
  return exitCode(result);
}
