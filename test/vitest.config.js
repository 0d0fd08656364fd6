import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { penguins } from '../src/build/penguins.ts';

// Vitest turns each use of an import into a getter's call, which slows training by a third, so the
// claims leave these to Node. The penguins of tree-compression come from a plugin that Node lacks.
const MODELS = /src\/(math\/.+|papers\/(?!tree-compression)[\w-]+\/(model\/.+|reported))\.ts$/;

// `unit` takes seconds. `claims` trains every toy over many seeds, to check what the prose says.
export default defineConfig({
  root: `${import.meta.dirname}/..`,
  plugins: [svelte({ configFile: false }), penguins()],
  test: {
    // The default leaves one core idle, which on two is half the machine.
    maxWorkers: '100%',
    setupFiles: ['test/setup.js'],
    // On one shared server, every project would leave the models to Node.
    sharedViteServer: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.js', 'test/papers/*.checks.test.js'],
          testTimeout: 60_000,
        },
      },
      // Projects run in the order of their names. Among the units, this slow file would run last, alone.
      {
        extends: true,
        test: { name: 'models', include: ['test/papers/sharing.test.js'], testTimeout: 300_000 },
      },
      {
        extends: true,
        test: {
          name: 'claims',
          include: ['test/papers/*.claims.test.js'],
          setupFiles: ['test/native.js', 'test/readouts.js'],
          server: { deps: { external: [MODELS] } },
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
      {
        extends: true,
        test: { name: 'practice', include: ['test/practice/*.test.js'], testTimeout: 300_000 },
      },
      {
        test: {
          name: 'engines',
          include: ['test/engines/*.test.js'],
          testTimeout: 300_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
