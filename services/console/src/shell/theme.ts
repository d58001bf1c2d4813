export type Theme = 'system' | 'light' | 'dark';

const key = 'qa-agent.theme';

export function chosenTheme(): Theme {
  const stored = localStorage.getItem(key);
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

export function applyTheme(theme: Theme): void {
  localStorage.setItem(key, theme);
  document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
}
