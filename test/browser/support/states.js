import { randomLcg } from 'd3-random';

/** A value for a parameter of the manifest. `pick` gives numbers from 0 (least) to 1 (most). */
function valueOf({ kind, min, max, options, default: initial }, pick) {
  const between = (low, high) => low + (high - low) * pick();
  const option = () => options[Math.min(options.length - 1, Math.floor(pick() * options.length))];
  const kinds = {
    number: () => between(min, max),
    seed: () => Math.round(between(min, max)),
    switch: () => Math.round(pick()),
    choice: option,
    table: option,
    point: () => min.map((low, i) => between(low, max[i])).join(),
    vector: () => initial.map(() => between(min, max)).join(),
    grid: () => [...initial].map(option).join(''),
    selection: () => options.filter(() => pick() > 0.5).join() || 'none',
  };
  return kinds[kind]();
}

const stateOf = (params, pick) =>
  params.map((param, i) => `${param.name}=${valueOf(param, () => pick(i))}`).join('&');

export const extremeStates = (params) =>
  [() => 0, () => 1, (i) => i % 2, (i) => 1 - (i % 2)].map((pick) => stateOf(params, pick));

/** One for each place where a figure is shown. */
export function randomStates(params) {
  const random = randomLcg(0.2026);
  const next = () => stateOf(params, random);
  return { embed: next(), article: next(), slide: next() };
}

export const JUNK = '<img src=x onerror=alert(1)>';
export const junkState = (params) =>
  params.map(({ name }) => `${name}=${encodeURIComponent(JUNK)}`).join('&');
