// How candidates are named for the reader. Channels count from 1.
import { filled } from '../../math/linear';
import { channelOf, componentOf } from './acc';
import { HEAD_SIZE } from './attention';
import { COMPONENTS, partOf, tokenRead } from './components';

/** The embedding, then the first layer's heads. */
export const PARTS = ['E', 'A', 'B'];

/** A2 is head A on channel 2. */
export const shortName = (id: number): string =>
  PARTS[partOf(componentOf(id))] + (channelOf(id) + 1);

/** In a link, A7-2 is head A reading token 7, on channel 2. */
export const LINK_NAMES = filled(COMPONENTS * HEAD_SIZE, (id) => {
  const component = componentOf(id);
  return `${PARTS[partOf(component)]}${component ? tokenRead(component) + 1 : ''}-${channelOf(id) + 1}`;
});

export const componentName = (component: number, words: string[]): string =>
  component
    ? `head ${PARTS[partOf(component)]} reading token ${tokenRead(component) + 1}, “${words[tokenRead(component)]}”`
    : 'the embedding';
