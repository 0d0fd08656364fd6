// Every budget. The browser tests hold the sizes, and `npm run bench` reports on the times.

/** Gzipped bytes of a page: script until its opening story works, then all script and all files. */
export const PAGE_BYTES = { leadScript: 75_000, script: 150_000, total: 350_000 };

/** Gzipped bytes of an embed, which is one request. */
export const EMBED_BYTES = 120_000;

/** By the benchmark's columns. docs/performance.md says how each is measured. */
export const BUDGETS: Record<string, number> = {
  'lead script kB': PAGE_BYTES.leadScript / 1000,
  'script kB': PAGE_BYTES.script / 1000,
  'total kB': PAGE_BYTES.total / 1000,
  'embed kB': EMBED_BYTES / 1000,
  'visible ms': 700,
  'working ms': 2000,
  shift: 0.02,
  'drag p95 ms': 16,
  // These two are with the CPU slowed 4×.
  'stage drag p95 ms': 50,
  'beat ms': 100,
  'longest task ms': 50,
  'retrain ms': 2000,
  'table s': 20,
  // A leak of one figure would be far more. The heap counts compiled code too, and the data does not.
  'heap growth kB': 100,
  'data growth kB': 100,
  'idle calls': 0,
  'build s': 180,
  'unchanged build s': 5,
  // `npm test` on two cores, which prints its own time.
  'test minutes': 25,
};
