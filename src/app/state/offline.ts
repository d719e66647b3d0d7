/** Keeps the app and its models in the browser, so that it works without its server after one visit. */
import { fetchFrom, keepFiles } from '../../runtime/browser/download';
import { readManifest } from '../../runtime/manifest';
import { filesOf } from '../../runtime/pack';
import { shippedUrl } from './models';
import { isPrivate } from './project';
import { tell, useStore } from './store';

const UPDATE = 'A new version of Chartline is ready. It starts once all its tabs have been closed. Your work stays.';

function readingEnded(): Promise<void> {
  return new Promise((resolve) => {
    const stop = useStore.subscribe(({ reading }, before) => before.reading && !reading && (stop(), resolve()));
  });
}

export async function keepForOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator) || isPrivate()) return;
  const ended = readingEnded();
  const registration = await navigator.serviceWorker.register('./sw.js');
  const announce = () => registration.waiting && registration.active && tell({ kind: 'notice', text: UPDATE });
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', announce),
  );
  announce();
  await navigator.serviceWorker.ready;
  const manifest = readManifest(await fetchFrom(shippedUrl, false)('manifest.json', () => {}));
  await keepFiles(shippedUrl, manifest, filesOf('wisteria'));
  // The other files would slow the first timeline.
  await ended;
  await keepFiles(shippedUrl, manifest, Object.keys(manifest.files));
  useStore.setState({ worksOffline: true });
}
