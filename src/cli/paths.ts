import { fileURLToPath } from 'node:url';

/** Source and build both lie two folders below the package's root. */
const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const SHIPPED_MODELS = fromRoot('public/models');
export const BUILT_APP = fromRoot('dist/app');
