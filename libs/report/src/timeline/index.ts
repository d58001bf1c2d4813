export { describeWrite } from '../grounds.ts';

// What the console shares with the HTML report. All of it runs in a browser.
import { theme } from '../html/theme.ts';
import { timelineStyles } from '../html/timeline-styles.ts';
import { languageStyles } from '../languages/styles.ts';

export { toElementTable } from '../element-table.ts';
export { gridOf } from '../languages/grid.ts';
export { Languages } from '../languages/languages.tsx';
export { isHealedTest, stepVerdict, testVerdict } from '../outcome.ts';
export { Attempts } from '../page/attempts.tsx';
export { summarize } from '../summary.ts';
export { countOf, formatCost, formatDuration, formatNumber, formatShare, testTitle } from '../wording.ts';
export { BugCard } from './bug-card.tsx';
export { type Evidence, EvidenceContext } from './evidence.ts';
export { Findings } from './findings.tsx';
export { HealingMoment } from './healing-moment.tsx';
export { Comparison } from './labelled-text.tsx';
export { Screenshot } from './screenshot.tsx';
export { Timeline } from './timeline.tsx';
export { VerdictMark } from './verdict-mark.tsx';

export const sharedStyles: string = `${theme}${timelineStyles}${languageStyles}`;
