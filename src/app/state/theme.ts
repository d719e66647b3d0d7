/** Light or dark: the system's choice, until the person picks the other. */
const KEY = 'chartline-theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const root = document.documentElement;

const systemTheme = () => (system.matches ? 'dark' : 'light');

/** A browser that is set to block site data throws on any use of its storage. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function followTheme(): void {
  system.onchange = () => (root.dataset.theme = withStorage((storage) => storage.getItem(KEY)) ?? systemTheme());
  system.onchange(new MediaQueryListEvent('change'));
}

export function forgetTheme(): void {
  withStorage((storage) => storage.removeItem(KEY));
}

export function toggleTheme(remember: boolean): void {
  const theme = (root.dataset.theme = root.dataset.theme === 'dark' ? 'light' : 'dark');
  if (theme === systemTheme()) forgetTheme();
  else if (remember) withStorage((storage) => storage.setItem(KEY, theme));
}
