import { fromJsonString } from '@bufbuild/protobuf';
import { RunAuditSchema, RunResultSchema } from '@qa-agent/proto';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { auditDataId, rootId, runDataId } from '../page-contract.ts';
import { EvidenceContext } from '../timeline/evidence.ts';
import { createFolderEvidence } from './folder-evidence.ts';
import { ReportPage } from './report-page.tsx';

const container = document.getElementById(rootId);
const data = document.getElementById(runDataId)?.textContent;
const audit = document.getElementById(auditDataId)?.textContent;

if (container && data) {
  const page = (
    <EvidenceContext value={createFolderEvidence()}>
      <ReportPage
        run={fromJsonString(RunResultSchema, data)}
        audit={audit ? fromJsonString(RunAuditSchema, audit) : undefined}
      />
    </EvidenceContext>
  );
  // At once, so that the plain results that it replaces do not flash.
  flushSync(() => createRoot(container).render(page));
}
