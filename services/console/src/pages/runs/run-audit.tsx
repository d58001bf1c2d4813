import { RunAuditSchema } from '@qa-agent/proto';
import { Findings } from '@qa-agent/report/timeline';
import { ScanEye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMessage } from '../../api/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';

function Audit({ run }: { run: string }): ReactNode {
  const audit = useMessage(RunAuditSchema, 'GET runs/{run}/audit', { run });
  return <Loaded query={audit}>{(reply) => <Findings audit={reply} />}</Loaded>;
}

/** Only on request, because the gateway reads every screen of the run for it. */
export function RunAudit({ run }: { run: string }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  return (
    <Card title="Audit" about="Accessibility, i18n and performance, from what this run stored.">
      {isAsked ? (
        <Audit run={run} />
      ) : (
        <div>
          <Button icon={ScanEye} onClick={() => setAsked(true)}>
            Audit this run
          </Button>
        </div>
      )}
    </Card>
  );
}
