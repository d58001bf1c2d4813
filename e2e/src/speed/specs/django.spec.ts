import { test } from '@playwright/test';
import { playwrightScripts } from '../../real-apps/playwright-scripts.ts';
import { djangoFlows } from '../django-flows.ts';

for (const name of djangoFlows) test(name, ({ page }) => playwrightScripts[`django/${name}`]?.(page));
