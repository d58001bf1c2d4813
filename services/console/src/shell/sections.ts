import {
  Bug,
  CalendarClock,
  CircleDot,
  FlaskConical,
  Gem,
  KeyRound,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  MapIcon,
  MonitorSmartphone,
  Play,
  ScrollText,
  ShieldCheck,
  Siren,
  WandSparkles,
} from 'lucide-react';

interface Section {
  title: string;
  links: { href: string; label: string; icon: LucideIcon; forAuthors?: boolean }[];
}

export const sections: Section[] = [
  {
    title: '',
    links: [
      { href: '/', label: 'Overview', icon: LayoutDashboard },
      { href: '/tests', label: 'Tests', icon: ListChecks },
      { href: '/record', label: 'Record', icon: CircleDot, forAuthors: true },
      { href: '/runs', label: 'Runs', icon: Play },
      { href: '/coverage', label: 'Coverage', icon: MapIcon },
    ],
  },
  {
    title: 'Review',
    links: [
      { href: '/bugs', label: 'Bugs', icon: Bug },
      { href: '/heals', label: 'Healed steps', icon: WandSparkles },
      { href: '/golden', label: 'Golden sets', icon: Gem },
      { href: '/experiments', label: 'Experiments', icon: FlaskConical },
    ],
  },
  {
    title: 'Operate',
    links: [
      { href: '/schedules', label: 'Schedules', icon: CalendarClock },
      { href: '/gates', label: 'Gates', icon: ShieldCheck },
      { href: '/incidents', label: 'Incidents', icon: Siren },
      { href: '/devices', label: 'Devices', icon: MonitorSmartphone },
      { href: '/accounts', label: 'Accounts', icon: KeyRound },
      { href: '/activity', label: 'Activity', icon: ScrollText },
    ],
  },
];
