import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from '../runtime/headers';
import { fromRoot } from '../runtime/node';

const HOST = '127.0.0.1';
const BUILT_APP = fromRoot('dist/app');
const HEADERS = {
  ...ISOLATION_HEADERS,
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

export async function serve(flags: { port: number; open?: boolean }): Promise<void> {
  if (!existsSync(BUILT_APP)) throw new Error('The workbench is not built. Run "npm run build" first.');
  const files = sirv(BUILT_APP, { etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    files(request, response);
  });
  try {
    await once(server.listen(flags.port, HOST), 'listening');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${flags.port} is taken. Choose another with --port.`, { cause });
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`Chartline is at ${address}`);
  // A machine with no desktop cannot open a browser, and the address is already printed.
  if (flags.open) (await open(address)).on('error', () => {});
}
