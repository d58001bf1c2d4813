// A project whose settings start its app. The app is a child of the command, and takes no notice of SIGTERM if `stubborn`.
import { connect } from 'node:net';
import getPort from 'get-port';
import { Project } from '../harness/project.ts';

const app = `
const [port, stubborn] = process.argv.slice(2);
if (stubborn) process.on('SIGTERM', () => {});
let visits = 0;
const enter = "fetch('/enter', { method: 'POST', body: JSON.stringify({ agent: agent.value }) }).then((r) => r.json()).then((j) => { said.textContent = j.text })";
require('node:http').createServer(async (request, response) => {
  if (request.method === 'POST') {
    const isKnown = JSON.parse(await require('node:stream/consumers').text(request)).agent.startsWith('00');
    response.writeHead(isKnown ? 200 : 401, { 'content-type': 'application/json' });
    return response.end(JSON.stringify({ text: isKnown ? 'Welcome' : 'No such agent' }));
  }
  response.setHeader('content-type', 'text/html');
  if (request.url === '/flaky') return response.end('<h1>Desk</h1><p>' + (++visits > 1 ? 'Ready' : 'Busy'));
  response.end('<h1>Desk</h1><label>Agent <input id="agent"></label><button onclick="' + enter + '">Enter</button><p id="said">');
}).listen(port, '127.0.0.1');
`;

export const enterSteps: string = 'steps: [{ type: "${agent}", into: Agent }, tap: Enter, { see: "${says}" }]';

export async function servedProject(
  files: Record<string, string>,
  stubborn = '',
): Promise<{ project: Project; isServed(): Promise<boolean> }> {
  const port = await getPort();
  const url = `http://127.0.0.1:${port}`;
  const settings = `targets: { default: { url: "${url}" } }\nweb-server: { command: "node app.cjs ${port} ${stubborn}; true", url: "${url}" }\n`;
  const isServed = (): Promise<boolean> =>
    new Promise((answer) => {
      const socket = connect(port, '127.0.0.1', () => answer(Boolean(socket.destroy())));
      socket.on('error', () => answer(false));
    });
  return { project: new Project({ 'app.cjs': app, 'qa-agent.yaml': settings, ...files }), isServed };
}
