import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { ExperimentPage, ExperimentsPage } from '../pages/golden/experiments-page.tsx';
import { GoldenCasePage } from '../pages/golden/golden-case.tsx';
import { GoldenSetPage, GoldenSetsPage } from '../pages/golden/golden-sets.tsx';
import { OverviewPage } from '../pages/overview/overview-page.tsx';
import { AccountsPage } from '../pages/pool/accounts-page.tsx';
import { DevicesPage } from '../pages/pool/devices-page.tsx';
import { GatesPage } from '../pages/release/gates-page.tsx';
import { IncidentsPage } from '../pages/release/incidents-page.tsx';
import { SchedulesPage } from '../pages/release/schedules-page.tsx';
import { ActivityPage } from '../pages/review/activity-page.tsx';
import { BugPage } from '../pages/review/bug-page.tsx';
import { BugsPage } from '../pages/review/bugs-page.tsx';
import { HealsPage } from '../pages/review/heals-page.tsx';
import { RunPage } from '../pages/runs/run-page.tsx';
import { RunsPage } from '../pages/runs/runs-page.tsx';
import { CoveragePage } from '../pages/tests/coverage-page.tsx';
import { NamedTestPage, NewTestPage, TestPage } from '../pages/tests/test-page.tsx';
import { TestsPage } from '../pages/tests/tests-page.tsx';
import { RecorderPage } from '../recorder/recorder-page.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={OverviewPage} />
      <Route path="/tests" component={TestsPage} />
      <Route path="/tests/new" component={NewTestPage} />
      <Route path="/tests/named" component={NamedTestPage} />
      <Route path="/tests/:id">{({ id }) => <TestPage id={id} />}</Route>
      <Route path="/record/:id?">
        <RecorderPage />
      </Route>
      <Route path="/coverage" component={CoveragePage} />
      <Route path="/runs" component={RunsPage} />
      <Route path="/runs/:id">{({ id }) => <RunPage id={id} />}</Route>
      <Route path="/bugs" component={BugsPage} />
      <Route path="/bugs/:id">{({ id }) => <BugPage id={id} />}</Route>
      <Route path="/heals" component={HealsPage} />
      <Route path="/golden" component={GoldenSetsPage} />
      <Route path="/golden/:set">{({ set }) => <GoldenSetPage set={set} />}</Route>
      <Route path="/golden/:set/:id">{({ set, id }) => <GoldenCasePage set={set} id={id} />}</Route>
      <Route path="/experiments" component={ExperimentsPage} />
      <Route path="/experiments/:name">{({ name }) => <ExperimentPage name={name} />}</Route>
      <Route path="/schedules" component={SchedulesPage} />
      <Route path="/gates" component={GatesPage} />
      <Route path="/incidents" component={IncidentsPage} />
      <Route path="/devices" component={DevicesPage} />
      <Route path="/accounts" component={AccountsPage} />
      <Route path="/activity" component={ActivityPage} />
      <Route>
        <Page title="Not found">
          <Empty
            icon={Compass}
            title="There is no such page"
            action={<LinkButton href="/">Go to the overview</LinkButton>}
          />
        </Page>
      </Route>
    </Switch>
  );
}
