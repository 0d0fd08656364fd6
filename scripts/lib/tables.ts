// Tables to time the figures that take one: the usual size, ten times that, and the limit.
import type { Page } from '@playwright/test';
import { randomInt, randomLcg } from 'd3-random';
import { ready } from './site.ts';

const draw = (below: number): (() => number) => randomInt.source(randomLcg(0.5))(below);
const lines = (count: number, line: () => unknown[]): string =>
  Array.from({ length: count }, () => line().join()).join('\n');

/** Ratings of one to five stars, whose many ties are hard on the solver. */
function market(users: number, items: number): string {
  const stars = draw(5);
  return lines(users, () => Array.from({ length: items }, () => 1 + stars()));
}

function experiment(trials: number): string {
  const coin = draw(2);
  return `a,b,c,accepted\n${lines(trials, () => [coin(), coin(), coin(), coin()])}`;
}

function evaluation(requests: number): string {
  const die = draw(5);
  const request = (): unknown[] => [
    `model ${die()}`,
    1 + die(),
    die(),
    die() > 1,
    'a note of some thirty letters',
  ];
  return `model,severity,cost,refused,note\n${lines(requests, request)}`;
}

const byRows = (make: (rows: number) => string): Record<string, () => string> => ({
  '2,000 rows': () => make(2000),
  '20,000 rows': () => make(20_000),
  '200,000 rows': () => make(200_000),
});

export const TABLES: Record<string, Record<string, () => string>> = {
  'fair-ranking/your-market': {
    '100 × 20': () => market(100, 20),
    '1,000 × 20': () => market(1000, 20),
    '2,000 × 100': () => market(2000, 100),
  },
  'framing-factorial/your-experiment': byRows(experiment),
  'expected-harm/your-evaluation': byRows(evaluation),
};

/** Seconds from choosing the file to the result, and the longest that the page froze meanwhile. */
export async function timeTable(
  page: Page,
  id: string,
  text: string,
): Promise<{ seconds: number; longest: number }> {
  return (await ready(page, id)).evaluate(async (root: HTMLElement, text) => {
    const [input, data] = [
      root.querySelector<HTMLInputElement>('[type=file]')!,
      new DataTransfer(),
    ];
    data.items.add(new File([text], 'bench.csv'));
    input.files = data.files;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    input.dispatchEvent(new Event('change', { bubbles: true }));
    let [last, longest] = [start, 0];
    do {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    } while (root.dataset.state === 'busy');
    const alert = root.querySelector('[role=alert]');
    if (alert) throw new Error(alert.textContent);
    return { seconds: (last - start) / 1000, longest };
  }, text);
}
