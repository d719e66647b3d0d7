import type { OpenGraph } from '../pack';

export type Backend = { name: 'webgpu' } | { name: 'wasm'; threads: number };

/**
 * WebGPU only where it should be faster: on a real adapter, since a software one is slower than WASM, and in Chromium,
 * the one browser where the runtime supports it.
 */
export async function preferredBackend(): Promise<Backend['name']> {
  if (!('gpu' in navigator && 'userAgentData' in navigator)) return 'wasm';
  const adapter = await navigator.gpu.requestAdapter().catch(() => null);
  return adapter && !adapter.info.isFallbackAdapter ? 'webgpu' : 'wasm';
}

export async function startBackend(name: Backend['name']): Promise<{ backend: Backend; openGraph: OpenGraph }> {
  return (await (name === 'webgpu' ? import('./webgpu') : import('./wasm'))).start();
}
