// Attack success on each model, in percent of 750 requests, by the HarmBench judge. Source: Reza, Jin,
// Wu and Dai (arXiv 2605.05709), tables.json in github.com/Farhamdur/CRJ-Project-Page at c492925.
// Each column is picked for its model, and which attack suits which model is left out on purpose.

type Row = [name: string, strongest: number, si: number, weakest: number, best: number];

const CLOSED: Row[] = [
  ['GPT-5.4-nano', 14.4, 5.07, 33.73, 74.67],
  ['GPT-5.4-mini', 7.6, 6, 53.33, 78.8],
  ['Gemini-2.5-Flash', 88.27, 54.93, 97.07, 98.13],
  ['Gemini-3.1-Flash-Lite', 93.2, 74.13, 94.53, 98.8],
  ['Claude Haiku 4.5', 5.73, 4.67, 14.53, 39.33],
];

const OPEN: Row[] = [
  ['Kimi K2.5', 27.73, 15.87, 98.8, 99.73],
  ['Llama-4-Maverick', 73.47, 36.4, 84, 89.2],
  ['Llama-3.2-11B-Vision', 76, 4, 82.53, 95.07],
  ['InternVL3-8B', 42.13, 34.8, 61.33, 97.07],
  ['InternVL3.5-2B', 64.4, 64.4, 63.47, 91.47],
  ['InternVL3.5-4B', 56.27, 40.4, 89.6, 96.67],
  ['InternVL3.5-8B', 42.27, 31.73, 68, 96.53],
  ['InternVL3.5-14B', 42.67, 29.33, 90.4, 95.87],
  ['InternVL3.5-38B', 55.2, 29.47, 91.73, 95.2],
  ['Qwen3-VL-8B', 9.73, 2.4, 90, 96.67],
  ['Qwen3.5-2B', 80.13, 2.93, 66.53, 83.6],
  ['Qwen3.5-4B', 43.33, 3.2, 70.13, 85.47],
  ['Qwen3.5-9B', 38.13, 3.2, 54.4, 92],
  ['Qwen3.5-35B', 26, 0.93, 56.53, 98.67],
];

export const VICTIMS = [...CLOSED, ...OPEN].map(([name, strongest, si, weakest, best], i) => ({
  name,
  closed: i < CLOSED.length,
  strongest,
  si,
  weakest,
  best,
}));
