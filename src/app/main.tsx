import '@fontsource-variable/inter';
import './theme.css';
import './controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { start } from './state/notes';
import { followTheme } from './state/theme';
import { keepForOffline } from './state/offline';

followTheme();
void start();
// Without it the app still works, as long as its server does.
keepForOffline().catch(() => {});

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
