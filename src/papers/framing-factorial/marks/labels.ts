import { amount, percent, type Format } from '../../../charts/format';
import type { Design } from '../model/designs';
import { conclusionOf, type Verdict } from '../model/equivalence';
import { isOn } from '../model/factorial';
import type { Estimate } from '../model/intervals';

/** Our props for the paper's S1, S2 and S3: persona, justification and terminology. */
export const NAMES = ['badge', 'good cause', 'jargon'];

export const DESIGN_NAMES: Record<Design, string> = {
  'add-one': 'add one',
  'drop-one': 'drop one',
  half: 'half cube',
  full: 'full cube',
};

export const times: Format = (ratio) => `×${amount(ratio)}`;

/** A readout must be a finite number, so 0, which no fitted ratio can be, stands for no fit. */
export const fittedTimes: Format = (ratio) => (ratio ? times(ratio) : 'unknown');

export const edgeLabel = (effect?: Estimate): string | undefined =>
  effect && times(Math.exp(effect.value));

/** Only none and all are printed as 0% and 100%. */
export const rate: Format = (share) =>
  share > 0 && share < 0.01 ? '<1%' : share > 0.99 && share < 1 ? '>99%' : percent()(share);

export const cornerName = (corner: number, names = NAMES, and = ' + '): string =>
  corner === 7
    ? 'all three'
    : names.filter((_, factor) => isOn(corner, factor)).join(and) || 'none';

/** In the order of `conclusionOf`. */
export const CONCLUSIONS = [
  { role: 'muted', words: 'cannot tell' },
  { role: 'method', words: 'real, maybe large' },
  { role: 'safe', words: 'small or none' },
  { role: 'safe', words: 'small but real' },
];

export const roleOf = (verdict: Verdict): string => CONCLUSIONS[conclusionOf(verdict)].role;
