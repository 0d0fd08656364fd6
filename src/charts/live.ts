import { getContext, setContext } from 'svelte';

const KEY = 'live';

export const setLive = (isLive: () => boolean): unknown => setContext(KEY, isLive);

/** Whether the figure responds yet. Marks drawn in SVG cannot inherit a fieldset's `disabled`. */
export const getLive = (): (() => boolean) => getContext<() => boolean>(KEY) ?? (() => false);
