// A page that reports each gesture it gets, so that a phone can be checked with no app but its browser.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface GesturePage {
  port: number;
  heard: ReadonlySet<string>;
  close(): void;
}

const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Gesture check</title>
<style>
button { width: 45%; height: 44px; margin: 4px; touch-action: none; -webkit-user-select: none; user-select: none }
input { font-size: 16px }
</style>
<button id="tap">Tap here</button><button id="twice">Tap twice</button><button id="hold">Hold here</button>
<button id="onward">Go onward</button><button id="from">Drag this</button><button id="to">Drop here</button>
<p><input id="field" aria-label="Write here" placeholder="Write here" autocapitalize="off" autocorrect="off"></p>
<div id="wide" style="overflow-x: auto"><p style="width: 300%; padding: 12px 0">Swipe this</p></div>
<div style="height: 300vh"></div><p>The end</p>
<script>
const tell = (what) => fetch('/heard?' + encodeURIComponent(what), { method: 'POST' });
const on = (id, type, listener) => document.getElementById(id).addEventListener(type, listener);
let tappedAt = -1000, timer, isDragging;
on('tap', 'click', () => tell('tap'));
on('twice', 'pointerup', ({ timeStamp }) => { if (timeStamp - tappedAt < 500) tell('double tap'); tappedAt = timeStamp; });
on('hold', 'pointerdown', () => { timer = setTimeout(tell, 600, 'long press'); });
on('hold', 'pointerup', () => clearTimeout(timer));
on('from', 'pointerdown', () => { isDragging = true; });
addEventListener('pointerup', ({ clientX, clientY }) => {
  if (isDragging && document.elementFromPoint(clientX, clientY)?.id === 'to') tell('drag');
  isDragging = false;
});
on('field', 'input', ({ target }) => tell('typed ' + target.value));
on('field', 'keydown', ({ key, target }) => { if (key === 'Enter') { tell('enter'); target.blur(); } });
on('wide', 'scroll', () => tell('swipe'));
on('onward', 'click', ({ target }) => { history.pushState(null, '', '#onward'); target.textContent = 'Gone onward'; });
addEventListener('popstate', () => { document.getElementById('onward').textContent = 'Go onward'; tell('back'); });
addEventListener('scroll', () => scrollY > 100 && tell('scroll'));
tell('open');
</script>`;

export async function serveGesturePage(port: number): Promise<GesturePage> {
  const heard = new Set<string>();
  const server = createServer(({ method, url = '' }, response) => {
    const [what] = new URLSearchParams(url.split('?')[1]).keys();
    if (method === 'POST' && what && heard.size < 1000) heard.add(what);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(method === 'POST' ? '' : page);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    heard,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
