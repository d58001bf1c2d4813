import { coverageStyles } from '@qa-agent/report/coverage';
import { sharedStyles } from '@qa-agent/report/timeline';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { ApiError } from './api/connection.ts';
import { sessionUrl } from './api/session.ts';
import { App } from './shell/app.tsx';
import { applyTheme, chosenTheme } from './shell/theme.ts';
import './styles/console.css';

/** When a session has ended, this brings back the sign-in page. */
function onError(error: Error): void {
  if (error instanceof ApiError && error.status === 401) void queries.invalidateQueries({ queryKey: [sessionUrl] });
}

const isPassing = (error: Error): boolean => error instanceof ApiError && (error.status === 0 || error.status >= 500);
const queries = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  // A gateway on this machine answers even when the browser thinks that it is offline.
  defaultOptions: {
    queries: { retry: (failures, error) => failures < 1 && isPassing(error), networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

// The report's colours and timeline. In a layer, so that the console's own rules come first.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer report {${sharedStyles}${coverageStyles}}`);
document.adoptedStyleSheets = [sheet];
applyTheme(chosenTheme());

const container = document.getElementById('console');
if (container) {
  createRoot(container).render(
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>,
  );
}
