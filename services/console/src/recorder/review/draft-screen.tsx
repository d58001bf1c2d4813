import type { Rect, ScreenRef } from '@qa-agent/proto';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { placedAt } from '../../ui/placement.ts';
import { jpegUrl, useSurroundings } from '../studio.ts';

interface DraftScreenProps {
  draftId: string;
  screen: ScreenRef | undefined;
  bounds?: Rect;
  /** Empty for a thumbnail beside the same words. */
  alt: string;
}

export function DraftScreen({ draftId, screen, bounds, alt }: DraftScreenProps): ReactNode {
  const [{ base, studio }, key] = [useSurroundings(), screen?.screenshotKey ?? ''];
  const { data, isLoading } = useQuery({
    queryKey: [base, draftId, key],
    queryFn: async () => jpegUrl((await studio.readScreenshot({ id: draftId, key })).jpeg),
    enabled: key !== '',
    staleTime: 'static',
  });
  const ratio = screen?.height ? screen.width / screen.height : 1.6;
  return (
    <span className="rec-shot" style={{ aspectRatio: ratio, width: `min(100%, var(--tallest) * ${ratio})` }}>
      {data ? <img src={data} alt={alt} /> : alt && !isLoading && <span className="muted">No screenshot is kept.</span>}
      {data && screen && bounds && <span className="rec-mark" style={placedAt(bounds, screen)} />}
    </span>
  );
}
