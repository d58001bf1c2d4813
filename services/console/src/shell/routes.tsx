import { Compass, LayoutDashboard, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { RecorderPage } from '../recorder/recorder-page.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

interface Section {
  title: string;
  links: { href: string; label: string; icon: LucideIcon }[];
}

export const sections: Section[] = [{ title: '', links: [{ href: '/', label: 'Overview', icon: LayoutDashboard }] }];

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/record/:id?">
        <RecorderPage />
      </Route>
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
