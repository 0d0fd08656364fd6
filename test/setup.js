import * as fc from 'fast-check';

// The same cases on every run, so that a failure can be replayed.
fc.configureGlobal({ seed: 2026, numRuns: 100 });
