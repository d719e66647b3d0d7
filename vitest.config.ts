import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: 'tests/support/seed.ts',
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], testTimeout: 60_000, isolate: false } },
      {
        extends: true,
        test: { name: 'models', include: ['tests/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 },
      },
    ],
  },
});
