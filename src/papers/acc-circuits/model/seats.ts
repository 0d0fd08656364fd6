// Does a query ask for a person or for a seat? Freeze it, and let the two people change places.
import { shared } from '../../../math/cache';
import { addScaled, dot, filled, softmax, zeros, type Vector } from '../../../math/linear';
import { stream, type Random } from '../../../math/random';
import { candidateRows, channelOf, channels, componentOf, threshold, trace } from './acc';
import { SCALE, WIDTH } from './attention';
import { decoys } from './circuit';
import { componentOutputs } from './components';
import {
  LAST,
  LENGTH,
  PLACE_WORDS,
  places,
  randomPrompt,
  VOCABULARY,
  type Prompt,
} from './prompts';
import { SURVEY } from './survey';
import { train, type Task } from './training';
import { answer, forward, mainHead, type Model } from './transformer';

/** There is one language here, so a prompt's language says how it is built instead. */
const restructured = (prompt: Prompt): Prompt => ({
  ...prompt,
  language: 0,
  byPlace: prompt.language === 1,
});

const TWO_STRUCTURES: Task = {
  tokens: VOCABULARY.length + PLACE_WORDS.length,
  draw: (random) => restructured(randomPrompt(random)),
};

/** The survey's sentences, in pairs that differ only in structure. The first pair is the example. */
export const SEATINGS: Prompt[] = SURVEY.map((prompt, i) =>
  restructured({ ...prompt, items: SURVEY[i - prompt.language].items }),
);

/** How much of the query is frozen. The rest is dropped. */
export type Kept = 'whole' | 'signals' | 'decoys';
export const KEPT: Kept[] = ['whole', 'signals', 'decoys'];

export interface Swap {
  right: boolean;
  signals: number[];
  /** The frozen query's attention, before and after the two change seats. */
  attention: Record<Kept, Record<'before' | 'after', Vector>>;
}

export function swapSeats(model: Model, prompt: Prompt, random: Random): Swap {
  const pass = forward(model, prompt);
  const head = model.layers[1][mainHead(pass, prompt)];
  const outputs = componentOutputs(model, pass);
  const rows = candidateRows(head, pass.inputs[1], outputs, 'destination');
  const { signals } = trace(rows, places(prompt).lender, threshold(LENGTH));
  const swapped = forward(model, { ...prompt, order: 1 - prompt.order });

  function frozen(ids: number[]): Swap['attention'][Kept] {
    const wanted = zeros(WIDTH);
    for (const id of ids) {
      const { sigma, u, v } = channels(head)[channelOf(id)];
      addScaled(wanted, v, SCALE * sigma * dot(outputs[componentOf(id)][LAST], u));
    }
    const [before, after] = [pass, swapped].map(({ inputs }) =>
      softmax(inputs[1].map((y) => dot(wanted, y))),
    );
    return { before, after };
  }

  return {
    right: answer(model, pass) === prompt.items[0],
    signals,
    attention: {
      whole: frozen(filled(rows.length, (id) => id)),
      signals: frozen(signals),
      decoys: frozen(decoys(signals, random)),
    },
  };
}

export const seatings = shared('acc-circuits/seatings', (seed: number, progress) => {
  const model = train(TWO_STRUCTURES, seed, progress);
  const random = stream(seed, 'decoys');
  return SEATINGS.map((prompt) => swapSeats(model, prompt, random));
});

/** A query that did not prefer the lender to the borrower before the swap is `lost`. */
export type Outcome = 'person' | 'seat' | 'lost';

export function outcomeOf(prompt: Prompt, { before, after }: Swap['attention'][Kept]): Outcome {
  const { lender, borrower } = places(prompt);
  if (before[lender] <= before[borrower]) return 'lost';
  return after[borrower] > after[lender] ? 'person' : 'seat';
}
