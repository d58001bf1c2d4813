import { type ReactNode, useContext, useEffect, useState } from 'react';
import type { ElementTable } from '../element-table.ts';
import { countOf } from '../wording.ts';
import { Disclosure } from './disclosure.tsx';
import { EvidenceContext } from './evidence.ts';
import { Table } from './table.tsx';

interface Props {
  treeKey: string;
  target: number | undefined;
}

const columns = ['#', 'Role', 'Text', 'State', 'Centre', 'Accepts'];

function LoadedElements({ treeKey, target }: Props): ReactNode {
  const evidence = useContext(EvidenceContext);
  const [table, setTable] = useState<ElementTable | 'loading' | undefined>('loading');
  useEffect(() => {
    evidence.elementTable(treeKey).then(setTable, () => setTable(undefined));
  }, [evidence, treeKey]);
  if (table === 'loading') return <p className="muted">Loading…</p>;
  if (!table) return <p className="muted">The element table is missing from the run's folder.</p>;
  return (
    <>
      <Table label="Elements" columns={columns} rows={table.rows} highlighted={target} />
      {table.omitted > 0 && (
        <p className="facts-line">
          {countOf(table.omitted, 'more element')} in the view tree, <code>{treeKey}</code>
        </p>
      )}
    </>
  );
}

export function Elements({ treeKey, target }: Props): ReactNode {
  return (
    <Disclosure className="elements" summary="Elements on this screen">
      <LoadedElements key={treeKey} treeKey={treeKey} target={target} />
    </Disclosure>
  );
}
