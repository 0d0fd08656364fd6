import { getContext, setContext } from 'svelte';

export type Showing = 'shown' | 'dimmed' | false;
type Shows = (part: string) => Showing;

const KEY = 'parts';

export const setParts = (shows: Shows): unknown => setContext(KEY, shows);

/** How each named part of the figure is shown. A still, which has no figure, shows them all. */
export const getParts = (): Shows => getContext<Shows>(KEY) ?? (() => 'shown');
