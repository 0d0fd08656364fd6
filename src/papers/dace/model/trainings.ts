// The ways to train that meet on match day. Each after DACE swaps one of its parts.
import { WEIGHTS, type Training } from './match';

export const TRAININGS = {
  neither: { label: 'Neither', pay: 'goals', replay: 'none' },
  coverage: { label: 'Coverage alone', pay: 'coverage', replay: 'none' },
  replay: { label: 'Replay alone', pay: 'goals', replay: 'thompson' },
  dace: { label: 'DACE', pay: 'coverage', replay: 'thompson' },
  raw: { label: 'Raw gain', pay: 'raw', replay: 'thompson' },
  scaled: { label: `Raw gain × ${WEIGHTS.scaled}`, pay: 'scaled', replay: 'thompson' },
  wording: { label: 'New run-ups', pay: 'wording', replay: 'thompson' },
  random: { label: 'Random aim', pay: 'random', replay: 'thompson' },
  uniform: { label: 'Random replay', pay: 'coverage', replay: 'uniform' },
  latest: { label: 'Latest verdict', pay: 'coverage', replay: 'latest' },
} satisfies Record<string, Training & { label: string }>;

export type Name = keyof typeof TRAININGS;
export const NAMES = Object.keys(TRAININGS) as Name[];
