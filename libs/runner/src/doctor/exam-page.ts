import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const invoices = [
  ['Harbour Cafe', '$120', 'Paid'],
  ['Maple Studio', '$480', 'Overdue'],
  ['Tidewater Books', '$75', 'Paid'],
];

const page = `<!doctype html><html lang="en"><title>Invoices</title>
<style>body{font:16px sans-serif;margin:0}nav{background:#1e293b;padding:18px 40px}nav a{color:#fff;margin-right:32px}
main{padding:24px 40px}td,th{padding:16px 48px 16px 0;text-align:left}button,input{font:inherit;padding:10px 18px}</style>
<nav><a href="/invoices">Invoices</a><a href="/customers">Customers</a><a href="/settings">Settings</a></nav>
<main><h1>Invoices</h1><p><label>Search <input></label></p>
<table><tr><th>Customer<th>Amount<th>Status<th></tr>
${invoices.map((cells) => `<tr><td>${cells.join('<td>')}<td><button>Send reminder</button> <button>Delete</button></tr>`).join('')}
</table><section><h2>Archived</h2><p>No archived invoices</p></section></main>`;

export async function serveExamPage(): Promise<{ url: string; close(): void }> {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/invoices`,
    close: () => void server.close(),
  };
}
