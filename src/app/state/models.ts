import { ModelClient } from '../../runtime/browser/client';
import { useStore } from './store';

const forced = (['webgpu', 'wasm'] as const).find(
  (name) => name === new URLSearchParams(location.search).get('backend'),
);

export const models = new ModelClient(
  new URL('models/', document.baseURI).href,
  (backend) => useStore.setState({ backend }),
  forced,
);
