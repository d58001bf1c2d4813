export const teams = ['Engineering', 'Design', 'Data', 'Product', 'Customers'] as const;
export const workplaces = ['Remote', 'Hybrid', 'On-site'] as const;

export interface Company {
  name: string;
  about: string;
  /** The hue of its logo, in degrees. */
  hue: number;
}

export interface Job {
  id: string;
  title: string;
  company: Company;
  team: (typeof teams)[number];
  workplace: (typeof workplaces)[number];
  location: string;
  salary: string;
  summary: string;
}

const tidewren = {
  name: 'Tidewren',
  hue: 205,
  about: 'Tidewren plans routes for coastal freight in eleven countries.',
};
const quillmoss = { name: 'Quillmoss', hue: 265, about: 'Quillmoss makes writing tools for newsrooms of every size.' };
const kelpline = {
  name: 'Kelpline Energy',
  hue: 155,
  about: 'Kelpline Energy helps towns store and share solar power.',
};
const ombrisk = { name: 'Ombrisk Health', hue: 340, about: 'Ombrisk Health runs the booking system of 900 clinics.' };
const brindlepay = { name: 'Brindlepay', hue: 25, about: 'Brindlepay gets independent workers paid on time.' };

// biome-ignore format: two lines a job read as a table
export const jobs: readonly Job[] = [
  { id: 'backend-engineer', title: 'Backend engineer', company: tidewren, team: 'Engineering', workplace: 'Remote',
    location: 'Lisbon', salary: '€70k–85k', summary: 'Build the services that route 40,000 shipments a day.' },
  { id: 'product-designer', title: 'Product designer', company: quillmoss, team: 'Design', workplace: 'Hybrid',
    location: 'Amsterdam', salary: '€65k–80k', summary: 'Shape the editor that reporters open every morning.' },
  { id: 'data-analyst', title: 'Data analyst', company: kelpline, team: 'Data', workplace: 'Remote',
    location: 'Copenhagen', salary: '€55k–68k', summary: 'Turn meter readings into decisions that towns can act on.' },
  { id: 'senior-backend-engineer', title: 'Senior backend engineer', company: brindlepay, team: 'Engineering', workplace: 'Hybrid',
    location: 'Berlin', salary: '€95k–115k', summary: 'Own the ledger behind every payout that we make.' },
  { id: 'product-manager', title: 'Product manager', company: ombrisk, team: 'Product', workplace: 'On-site',
    location: 'Dublin', salary: '€80k–95k', summary: 'Make booking a doctor as easy as booking a table.' },
  { id: 'frontend-engineer', title: 'Frontend engineer', company: quillmoss, team: 'Engineering', workplace: 'Remote',
    location: 'Amsterdam', salary: '€68k–82k', summary: 'Keep live editing fast with fifty people in one draft.' },
  { id: 'ux-researcher', title: 'UX researcher', company: ombrisk, team: 'Design', workplace: 'Hybrid',
    location: 'Dublin', salary: '€60k–72k', summary: 'Learn how patients and receptionists really work.' },
  { id: 'data-scientist', title: 'Data scientist', company: tidewren, team: 'Data', workplace: 'Hybrid',
    location: 'Lisbon', salary: '€72k–90k', summary: 'Forecast arrivals from tides, weather and port queues.' },
  { id: 'ios-developer', title: 'iOS developer', company: brindlepay, team: 'Engineering', workplace: 'Remote',
    location: 'Berlin', salary: '€75k–90k', summary: 'Put invoicing in the pocket of every freelancer.' },
  { id: 'support-specialist', title: 'Support specialist', company: kelpline, team: 'Customers', workplace: 'On-site',
    location: 'Copenhagen', salary: '€42k–50k', summary: 'Be the first person that our installers call.' },
  { id: 'technical-writer', title: 'Technical writer', company: tidewren, team: 'Product', workplace: 'Remote',
    location: 'Porto', salary: '€50k–62k', summary: 'Explain our API so well that nobody has to ask.' },
  { id: 'account-manager', title: 'Account manager', company: quillmoss, team: 'Customers', workplace: 'On-site',
    location: 'Madrid', salary: '€52k–66k', summary: 'Look after our largest publishers in southern Europe.' },
];

export const recommendedJobs: readonly Job[] = jobs.slice(0, 3);
