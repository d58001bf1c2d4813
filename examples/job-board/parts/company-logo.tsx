import type { ReactElement } from 'react';
import type { Company } from '../board/jobs.ts';

export function CompanyLogo({ company }: { company: Company }): ReactElement {
  const style = { background: `hsl(${company.hue} 80% 92%)`, color: `hsl(${company.hue} 70% 26%)` };
  return <span className="logo" style={style} data-initial={company.name[0]} aria-hidden="true" />;
}
