import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Project } from './harness/project.ts';
import { serveModel } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const page = `<h1>Notes</h1><label>Note <input></label><button>Add</button><p role=status></p><ul></ul><script>
const show = ({ text }) => $('ul').appendChild(document.createElement('li')).append(text);
fetch('/api/notes').then((reply) => reply.json()).then((notes) => notes.forEach(show));
$('button').onclick = async () => {
  const reply = await fetch('/api/notes', { method: 'POST', body: JSON.stringify({ text: $('input').value }) });
  if (reply.status === 201) show(await reply.json());
  $('p').textContent = document.cookie.includes('flash=1') ? 'Added' : 'Sorry';
};
</script>`;

test('tells a test that reads its write back from one that does not, on data that is never reset', async () => {
  const notes: { text: string }[] = [];
  let visits = 0;
  const site = await serve({
    '/': (request) => {
      if (request.url === '/?trusting') visits++;
      return page;
    },
    '/api/notes': async (request, response) => {
      const note = request.method === 'POST' && notes[notes.push(await json(request)) - 1];
      if (note) response.setHeader('set-cookie', ['other=2; Path=/', 'flash=1; Path=/']);
      response.writeHead(note ? 201 : 200, { 'content-type': 'application/json' }).end(JSON.stringify(note || notes));
    },
  });
  const adding = (name: string, ...checks: string[]) =>
    `name: ${name}\nurl: ${site.url}/?${name}\nsteps: [{ type: "${name} \${unique}", into: Note }, tap: Add, ${checks.join()}]`;
  const model = await serveModel(() => ({ json: {} }));
  const project = new Project({
    'qa-agent.yaml': 'timeout: 2s',
    'a.qa.yaml': adding('trusting', 'see: Added'),
    'b.qa.yaml': adding('reading', 'open: /', 'see: "reading ${unique}"'),
    'c.qa.yaml': `rerun: false\n${adding('paying', 'see: Added')}`,
    'd.qa.yaml': `name: unlearned\nurl: ${site.url}\nsteps: [do: Add a note]`,
  });
  project.env = model.env;
  const files = project.read('.');

  const { code, stdout, stderr } = await project.command('challenge', '--json');
  const { faults, skipped, undecided } = JSON.parse(stdout);
  expect(faults.map(({ test, kind, caught }) => `${test} ${kind} ${caught}`)).toEqual([
    'trusting lost-write false',
    'trusting changed-value false',
    'trusting refused-write true',
    'trusting dead-control true',
    'reading lost-write true',
    'reading changed-value true',
    'reading missing-row true',
    'reading refused-write true',
    'reading dead-control true',
  ]);
  expect(faults[0].check).toContain('`see: trusting ${unique}`');
  expect([code, skipped, undecided]).toMatchObject([1, [{ test: 'paying' }], [{ test: 'unlearned' }]]);
  expect(stderr).toContain('1/4 NOT NOTICED');
  // The lost, the refused and the dead never reached the server.
  expect(notes.filter(({ text }) => text.startsWith('trusting'))).toHaveLength(visits - 3);
  expect(notes.filter(({ text }) => text.startsWith('paying'))).toEqual([]);
  expect([project.read('.'), model.requests]).toEqual([files, []]);
}, 180_000);
