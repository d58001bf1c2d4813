import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { install } from '../install.ts';
import type { Server, Stored } from '../real-app.ts';
import { callApi, startServer } from '../server-process.ts';

interface FlowNode {
  id: string;
  type: string;
  name?: string;
  label?: string;
  wires?: string[][];
}

const onPress = { topic: '', payload: '', payloadType: 'date', repeat: '', crontab: '', once: false, onceDelay: 0.1 };
const samples = [
  { id: 'main', type: 'tab', label: 'Main' },
  { id: 'tick', type: 'inject', z: 'main', name: 'Tick', ...onPress, x: 140, y: 80, wires: [['log']] },
  { id: 'log', type: 'debug', z: 'main', name: 'Logger', active: true, complete: 'payload', x: 400, y: 80, wires: [] },
  { id: 'note', type: 'comment', z: 'main', name: 'Remember', info: '', x: 160, y: 180, wires: [] },
];

// No node that runs a program or reaches the network or the disk, and nothing that calls home.
const settings = {
  uiHost: '127.0.0.1',
  flowFile: 'flows.json',
  credentialSecret: false,
  nodesExcludes:
    '90-exec 05-tls 06-httpproxy 10-mqtt 21-httpin 21-httprequest 22-websocket 31-tcpin 32-udp 10-file 23-watch'
      .split(' ')
      .map((name) => `${name}.js`),
  telemetry: { enabled: false, updateNotification: false },
  externalModules: { palette: { allowInstall: false } },
  editorTheme: { tours: false, palette: { catalogues: [], editable: false }, projects: { enabled: false } },
};

export async function startNodeRed(version: string): Promise<Server> {
  const program = join(await install('npm', 'node-red', version), 'node_modules/node-red/red.js');
  const cwd = await mkdtemp(join(tmpdir(), 'qa-node-red-'));
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}/flows`;
  await writeFile(join(cwd, 'settings.js'), `module.exports = ${JSON.stringify({ ...settings, uiPort: port })};`);
  await writeFile(join(cwd, 'flows.json'), JSON.stringify(samples));
  const command = [process.execPath, program, '--userDir', cwd, '--settings', join(cwd, 'settings.js')];
  const stop = await startServer(command, url, { cwd });

  /** Each node by its type and name, with the names of those that it is wired to. */
  async function stored(): Promise<Stored> {
    const nodes = JSON.parse(await readFile(join(cwd, 'flows.json'), 'utf8')) as FlowNode[];
    const names = new Map(nodes.map(({ id, name, label }) => [id, name ?? label ?? '']));
    const found: Stored = {};
    for (const { id, type, wires = [] } of nodes) {
      let key = `${type}/${names.get(id)}`;
      while (key in found) key += ' again';
      found[key] = String(wires.flat().map((to) => names.get(to)));
    }
    return found;
  }

  return { port, stop, stored, reset: async () => void (await callApi('POST', url, samples)) };
}
