// Apart from the catalogue, so that only the browser's build bundles workers.
// They are inline because a worker fetched by address fails from disk and in a sandbox.
const workers = import.meta.glob<new () => Worker>('./*/*.figure.ts', {
  query: '?worker&inline',
  import: 'default',
});

export async function spawnWorker(id: string): Promise<Worker> {
  return new (await workers[`./${id}.figure.ts`]())();
}
