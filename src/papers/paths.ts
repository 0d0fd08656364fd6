/** A figure's definition and its view, from the project's root. `id` is `<slug>/<figure>`. */
export function filesOf(id: string): [definition: string, view: string] {
  const stem = `/src/papers/${id.replace('/', '/figures/')}`;
  return [`${stem}.figure.ts`, `${stem}.view.svelte`];
}
