// The worker's side of a lab. `python.ts` is the page's.
import type { Values } from '../../figure/params';
import type { Lab } from './lab';
import { startSession, type Session } from './session';

export type Request = { start: string } | { code: string } | { scene: unknown; values: Values };
export type Reply = { bytes: number } | { answer: unknown } | { error: string };

const reply = (message: Reply): void => postMessage(message);

/** Pyodide reports no progress, and waits for ever on a failed download, so its fetches are watched. */
function watchDownloads(): void {
  const { fetch } = globalThis;
  let bytes = 0;
  async function count(response: Response): Promise<void> {
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    const reader = response.clone().body!.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read())
      reply({ bytes: (bytes += part.value.length) });
  }
  globalThis.fetch = (...request) => {
    const response = fetch(...request);
    response.then(count).catch(({ message }) => reply({ error: message }));
    return response;
  };
}

export function serve(lab: Lab): void {
  let session: Session;
  async function answer(request: Request): Promise<unknown> {
    if ('code' in request) return session.run(request.code);
    if ('scene' in request) return session.draw(request.scene, request.values);
    watchDownloads();
    const { loadPyodide }: typeof import('pyodide') = await import(
      /* @vite-ignore */ `${request.start}pyodide.mjs`
    );
    // With no globals, `import js` has no `fetch` to offer.
    const python = await loadPyodide({ indexURL: request.start, jsglobals: Object.create(null) });
    session = startSession(python, lab);
  }
  onmessage = ({ data }: MessageEvent<Request>) =>
    answer(data)
      .then((answer) => reply({ answer }))
      .catch(({ message }) => reply({ error: message }));
}
