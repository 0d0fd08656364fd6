// How candidates are named for the reader. Channels count from 1.
import { filled } from '../../../math/linear';
import { channelOf, componentOf } from '../model/acc';
import { HEAD_SIZE } from '../model/attention';
import { COMPONENTS, partOf, tokenRead } from '../model/components';
import { LAST } from '../model/prompts';

/** The embedding, then the first layer's heads. */
export const PARTS = ['E', 'A', 'B'];

export function shortName(id: number): string {
  const part = partOf(componentOf(id));
  return `${part ? `head ${PARTS[part]}` : 'embedding'} on channel ${channelOf(id) + 1}`;
}

/** A candidate's name in three short lines. `receiver` is the position that it is sent to. */
export function nameLines(id: number, words: string[], receiver: number): string[] {
  const component = componentOf(id);
  const channel = `channel ${channelOf(id) + 1}`;
  // On the answering side, one candidate holds every token's own embedding.
  if (!component)
    return ['embedding,', receiver === LAST ? `“${words[LAST]}”` : 'all tokens', channel];
  const token = tokenRead(component);
  const word = words[token];
  const [first, last] = [words.indexOf(word), words.lastIndexOf(word)];
  const read = first === last ? `“${word}”` : `${token === first ? '1st' : '2nd'} “${word}”`;
  return [`head ${PARTS[partOf(component)]},`, read, channel];
}

/** In a link, A7-2 is head A reading token 7, on channel 2. */
export const LINK_NAMES = filled(COMPONENTS * HEAD_SIZE, (id) => {
  const component = componentOf(id);
  return `${PARTS[partOf(component)]}${component ? tokenRead(component) + 1 : ''}-${channelOf(id) + 1}`;
});

export const componentName = (component: number, words: string[]): string =>
  component
    ? `head ${PARTS[partOf(component)]} reading token ${tokenRead(component) + 1}, “${words[tokenRead(component)]}”`
    : 'the embedding';
