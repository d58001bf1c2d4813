import type { AuditFinding, ScreenRef, Target } from '@qa-agent/proto';

export interface ProofreadRequest {
  test: string;
  variant: string;
  target: Pick<Target, 'name' | 'locale' | 'sourceLocale' | 'translations'>;
  bundleKey: string;
  places: { step: string; screen: ScreenRef }[];
  typed: string[];
  leftUntranslated: { step: string; shown: string }[];
}

export interface ProofreadActivities {
  proofread(request: ProofreadRequest): Promise<AuditFinding[]>;
}
