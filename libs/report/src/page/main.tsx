import { fromJsonString } from '@bufbuild/protobuf';
import { RunResultSchema } from '@qa-agent/proto';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { rootId, runDataId } from '../page-contract.ts';
import { EvidenceContext } from '../timeline/evidence.ts';
import { createFolderEvidence } from './folder-evidence.ts';
import { ReportPage } from './report-page.tsx';

const container = document.getElementById(rootId);
const data = document.getElementById(runDataId)?.textContent;

if (container && data) {
  const page = (
    <EvidenceContext value={createFolderEvidence()}>
      <ReportPage run={fromJsonString(RunResultSchema, data)} />
    </EvidenceContext>
  );
  // At once, so that the plain results that it replaces do not flash.
  flushSync(() => createRoot(container).render(page));
}
