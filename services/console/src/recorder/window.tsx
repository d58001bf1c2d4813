// The recorder with no console around it, for the window of `qa-agent record`.
import { sharedStyles } from '@qa-agent/report/timeline';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Route, Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { Toasts } from '../ui/toasts.tsx';
import { Recorder } from './recorder.tsx';
import { connectStudio } from './studio.ts';
import '../styles/console.css';

const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer report {${sharedStyles}}`);
document.adoptedStyleSheets = [sheet];

const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});
const surroundings = { base: '.', studio: connectStudio('.') };
const container = document.getElementById('recorder');
if (container) {
  createRoot(container).render(
    <QueryClientProvider client={queries}>
      <Router hook={useHashLocation}>
        <Route path="/record/:id?">{({ id }) => <Recorder surroundings={surroundings} id={id} />}</Route>
      </Router>
      <Toasts />
    </QueryClientProvider>,
  );
}
