import { getContext, setContext } from 'svelte';

const KEY = 'authored';

export const setAuthored = (isAuthored: () => boolean): unknown => setContext(KEY, isAuthored);

/** Whether the figure is now in a state that its author laid it out for. */
export const isAuthored = (): boolean => getContext<() => boolean>(KEY)?.() ?? true;
