import { type AppMap, AppMapsSchema } from '@qa-agent/proto';
import { CoverageMap } from '@qa-agent/report/coverage';
import { countOf } from '@qa-agent/report/timeline';
import { MapIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessage } from '../../api/messages.ts';
import { formatTime } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';

function Maps({ maps }: { maps: AppMap[] }): ReactNode {
  const [name, setName] = useParameter('map');
  const map = maps.find((one) => one.name === name) ?? maps[0];
  if (!map) {
    return (
      <Card flush>
        <Empty icon={MapIcon} title="No app has been explored yet">
          Run <code>qa-agent explore</code> with <code>--server</code>, in the folder of the tests.
        </Empty>
      </Card>
    );
  }
  const last = formatTime(new Date(map.updatedAtMs).toISOString());
  return (
    <>
      {maps.length > 1 && (
        <Tabs label="App" options={maps.map((one) => [one.name, one.name])} value={map.name} onChange={setName} />
      )}
      <Card title={map.name} about={`From ${countOf(map.explorations, 'exploration')}, the last on ${last}.`}>
        <CoverageMap map={map} />
      </Card>
    </>
  );
}

export function CoveragePage(): ReactNode {
  const query = useMessage(AppMapsSchema, 'GET maps');
  return (
    <Page title="Coverage" about="The screens and controls that explorations have found, and the tests of each.">
      <Loaded query={query}>{({ maps }) => <Maps maps={maps} />}</Loaded>
    </Page>
  );
}
