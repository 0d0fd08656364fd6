import { amount, percent, type Format } from '../../../charts/format';
import { conclusionOf, type Verdict } from '../model/equivalence';
import { isOn } from '../model/factorial';

export const TAGS = ['S1', 'S2', 'S3'];
export const NAMES = ['S1 persona', 'S2 justification', 'S3 terminology'];

export const times: Format = (ratio) => `×${amount(ratio)}`;

/** A readout must be a finite number, so 0, which no fitted ratio can be, stands for no fit. */
export const fittedTimes: Format = (ratio) => (ratio ? times(ratio) : 'unknown');

/** Only none and all are printed as 0% and 100%. */
export const rate: Format = (share) =>
  share > 0 && share < 0.01 ? '<1%' : share > 0.99 && share < 1 ? '>99%' : percent()(share);

export const cornerName = (corner: number, tags: string[]): string =>
  corner === 7 ? 'all three' : tags.filter((_, factor) => isOn(corner, factor)).join('+') || 'none';

/** In the order of `conclusionOf`. */
export const CONCLUSIONS = [
  { role: 'muted', lines: ['cannot', 'tell'] },
  { role: 'method', lines: ['real, maybe', 'large'] },
  { role: 'safe', lines: ['small', 'or none'] },
  { role: 'safe', lines: ['small', 'but real'] },
];

export const roleOf = (verdict: Verdict): string => CONCLUSIONS[conclusionOf(verdict)].role;
