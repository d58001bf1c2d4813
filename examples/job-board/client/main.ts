import { trackPageEvents } from './analytics.ts';
import { askForCookies } from './cookie-banner.ts';
import { wireMenus } from './menus.ts';
import { wireSavedJobs } from './saved-jobs.ts';

askForCookies();
wireMenus();
wireSavedJobs();
trackPageEvents();
