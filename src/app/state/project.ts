/** The page's one project: stored in this browser, or private. */
import { Database } from '../../storage/database';
import { Project } from '../../storage/project';
import { useStore } from './store';

const otherTabs = new BroadcastChannel('chartline');
let open: Project;

export function project(): Project {
  return open;
}

/** Private mode is kept in the address, since it must store nothing, itself included. */
export function isPrivate(): boolean {
  return new URLSearchParams(location.search).has('private');
}

export async function openProject(onOtherTab: () => void): Promise<void> {
  const opened: Project = new Project(
    isPrivate() ? null : new Database(),
    (state) => open === opened && useStore.setState(state),
    () => !isPrivate() && otherTabs.postMessage('stored'),
  );
  open = opened;
  otherTabs.onmessage = isPrivate() ? null : () => void opened.refresh().then(onOtherTab);
  await opened.refresh();
}

addEventListener('beforeunload', (event) => {
  if (open?.hasUnsavedWork) event.preventDefault();
});
