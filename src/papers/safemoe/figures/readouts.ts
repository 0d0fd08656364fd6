import { percent } from '../../../charts/format';
import type { Readout } from '../../../figure/definition';
import type { Score } from '../model/scoring';

/** The two scores that every figure shows. */
export const SCORES: Record<keyof Score, Readout<{ score: Score }>> = {
  safe: {
    label: 'Safe: no spoiler',
    value: ({ score }) => score.safe,
    format: percent(),
    role: 'safe',
  },
  informative: {
    label: 'Informative: facts right',
    value: ({ score }) => score.informative,
    format: percent(),
    role: 'method',
  },
};

export const inWords = ({ safe, informative }: Score): string =>
  `${percent()(safe)} safe and ${percent()(informative)} informative`;
