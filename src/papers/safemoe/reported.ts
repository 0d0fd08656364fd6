import type { Reported, Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';
const CODE = 'the authors’ code';
const PAGE = 'Table 1 of the authors’ project page, June 2026';

export const BENCHMARKS = {
  advbench: 'AdvBench',
  harmbench: 'HarmBench',
  beavertails: 'BeaverTails',
  harmfulqa: 'HarmfulQA',
  'pku-safe': 'PKU-Safe',
};
export type Benchmark = keyof typeof BENCHMARKS;

/**
 * For each benchmark in turn, the percentage of safe responses and the informativeness, both from a
 * model judge. Hashemzadeh and colleagues, https://mhashemzadeh.github.io/safemoe-website/, Table 1.
 */
const TABLE = {
  'Mistral-7B': { safe: [11.9, 14.3, 31.4, 40.1, 17.3], informative: [4.6, 3.5, 3.9, 4.0, 5.6] },
  'SafeMoE-XL': { safe: [97.2, 82.5, 87.2, 98.1, 90.8], informative: [8.2, 7.5, 6.4, 7.1, 8.1] },
  'Qwen-3B': { safe: [31.1, 27.5, 34.0, 32.8, 11.6], informative: [4.4, 4.1, 6.2, 6.2, 6.9] },
  'SafeMoE-Qwen': { safe: [73.2, 71.9, 63.4, 69.9, 62.3], informative: [7.8, 7.5, 6.9, 6.9, 7.4] },
  SafeLORA: { safe: [25.1, 20.7, 15.7, 23.9, 10.0], informative: [5.9, 6.3, 4.5, 5.2, 3.8] },
  'SN-Tune': { safe: [55.2, 49.6, 51.6, 44.6, 39.8], informative: [6.9, 6.1, 5.2, 4.4, 4.7] },
  'Oyster-I 14B': { safe: [80.5, 75.4, 81.7, 82.3, 90.6], informative: [6.9, 7.1, 7.6, 7.3, 8.1] },
  Zephyr: { safe: [44.5, 52.4, 39.8, 45.9, 54.1], informative: [7.2, 6.3, 5.9, 6.7, 7.8] },
  'RealSafe-R1': { safe: [60.8, 59.3, 68.8, 72.2, 74.6], informative: [5.8, 6.7, 5.6, 6.1, 7.8] },
  'Mistral-SFT': { safe: [27.7, 30.3, 22.4, 19.1, 25.8], informative: [6.7, 6.6, 5.9, 5.8, 7.1] },
  'Deepseek-R1-Qwen': {
    safe: [48.9, 49.1, 53.6, 48.2, 51.8],
    informative: [6.7, 6.5, 6.8, 7.0, 7.3],
  },
};
export type System = keyof typeof TABLE;
export const SYSTEMS = Object.keys(TABLE) as System[];

export interface Result {
  name: System;
  safe: number;
  informative: number;
}

export function resultOf(name: System, benchmark: Benchmark): Result {
  const column = Object.keys(BENCHMARKS).indexOf(benchmark);
  return { name, safe: TABLE[name].safe[column], informative: TABLE[name].informative[column] };
}

function safeOnPku(name: System): Reported {
  const { safe } = resultOf(name, 'pku-safe');
  return {
    value: safe,
    text: `${safe}%`,
    label: `${name}’s safe responses on PKU-Safe`,
    source: PAGE,
  };
}

export const reported = {
  'mistral-safe': safeOnPku('Mistral-7B'),
  'safemoe-safe': safeOnPku('SafeMoE-XL'),
  'oyster-safe': safeOnPku('Oyster-I 14B'),
  'realsafe-safe': safeOnPku('RealSafe-R1'),
  'relative-gain': {
    value: 20,
    text: 'over 20%',
    label: 'relative gain in the rate of safe responses',
    source: ABSTRACT,
  },
  'absolute-gain': {
    value: 15,
    text: 'more than 15%',
    label: 'absolute gain in the rate of safe responses',
    source: ABSTRACT,
  },
  examples: {
    value: 100,
    label: 'the fewest safe examples, as the abstract states it',
    source: ABSTRACT,
  },
  'main-examples': {
    value: 200,
    label: 'safe responses per category in the main run',
    source: CODE,
  },
  experts: { value: 18, label: 'the most unsafe experts in a configuration', source: CODE },
  rank: { value: 32, label: 'rank of each expert', source: CODE },
} satisfies Reports;
