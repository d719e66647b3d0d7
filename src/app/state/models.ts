import { type BackendStatus, ModelClient } from '../../worker/client';
import { isPrivate } from './project';
import { tell, useStore } from './store';

export const shippedUrl = new URL('models/', document.baseURI).href;
const forced = (['webgpu', 'wasm'] as const).find(
  (name) => name === new URLSearchParams(location.search).get('backend'),
);

export let models = new ModelClient(
  { shippedUrl, keepsFiles: !isPrivate() },
  (backend) => useStore.setState({ backend }),
  forced,
);

/** Rejects, saying why, unless the files are a model pack. */
export async function openPack(files: File[]): Promise<{ client: ModelClient; status: BackendStatus }> {
  let status!: BackendStatus;
  const onBackend = (started: BackendStatus) => {
    status = started;
    if (models === client) useStore.setState({ backend: started });
  };
  const client: ModelClient = new ModelClient({ shippedUrl, files, keepsFiles: !isPrivate() }, onBackend, forced);
  await client.call(async () => {});
  return { client, status };
}

/** Until the page is reloaded. Notes that were read keep their suggestions until they are read again. */
export async function switchPack(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { client, status } = await openPack(files);
  models.close();
  models = client;
  useStore.setState(({ packVersion }) => ({ backend: status, packVersion: packVersion + 1 }));
  tell({ kind: 'notice', text: `The model pack “${status.pack}” is in use until the page is reloaded.` });
}
