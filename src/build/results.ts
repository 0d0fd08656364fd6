// Keeps slow results between builds: those of figures with a worker, and of a top-level `shared`.
// Each is filed under a hash of its module and of all that it imports, so none can be stale.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

/** A call inside a function could be handed work from a module that the hash does not cover. */
const TOP_LEVEL_SHARED = /^((?:export )?const \w+ = )shared\(/gm;
/** Stands for a module's hash, until all that it imports has been read. */
const PLACEHOLDER = /<hash of (.+?)>/g;

function withDisk(code: string, id: string): string | undefined {
  const source = JSON.stringify(`<hash of ${id}>`);
  const added = [];
  const changed = code.replace(TOP_LEVEL_SHARED, '$1sharedOnDisk(');
  if (changed !== code)
    added.push(
      `function sharedOnDisk(name, work) { return shared(name, onDisk(${source} + name, work)); }`,
    );
  if (id.endsWith('.figure.ts'))
    added.push(
      `import ownDefinition from ${JSON.stringify(id)};`,
      `if (ownDefinition.worker) ownDefinition.compute = onDisk(${source}, ownDefinition.compute);`,
    );
  if (!added.length) return;
  return [changed, `import { onDisk } from '/src/build/disk.ts';`, ...added].join('\n');
}

function hashOf(id: string, graph: Rolldown.PluginContext): string {
  // The lockfile answers for packages, whose code is not in the graph.
  const hash = createHash('sha256')
    .update(process.version)
    .update(readFileSync('package-lock.json'));
  const modules = new Set([id]);
  for (const module of modules) {
    const info = graph.getModuleInfo(module);
    hash.update(JSON.stringify([module, info?.code]));
    for (const other of [...(info?.importedIds ?? []), ...(info?.dynamicallyImportedIds ?? [])])
      modules.add(other);
  }
  return hash.digest('hex');
}

export const keptResults = (): Plugin => ({
  name: 'kept-results',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'prerender',
  transform: {
    filter: { id: /\/src\/papers\/.*\.ts$/ },
    handler(source, id) {
      const code = withDisk(source, id);
      return code && { code, map: null };
    },
  },
  renderChunk(code) {
    return { code: code.replace(PLACEHOLDER, (_, id: string) => hashOf(id, this)), map: null };
  },
});
