// Takes a figure through many states in one call to its page.
import { expect } from '@playwright/test';
import { labelFaults } from '../../../scripts/lib/labels.ts';
import {
  changeFragment,
  inPage,
  numberFaults,
  readoutsIn,
  rootOf,
  twoFrames,
  until,
} from '../../../scripts/lib/probe.ts';

/** Waits until the figure neither overflows its window nor leaves room on both axes. */
async function fitted(root, link, patience) {
  const overflow = () => {
    const { left, top, right, bottom } = root.getBoundingClientRect();
    const unused = Math.min(left, top);
    return Math.max(-left, -top, right - innerWidth, bottom - innerHeight, unused);
  };
  await twoFrames();
  await until(() => overflow() < 1, `"${link}" to fit its slide`, patience);
}

/** Hands an embed a link, as a lecture does. Svelte draws it in a microtask, before any frame. */
async function handOver(root, link) {
  root.dispatchEvent(new CustomEvent('link', { detail: link }));
}

/** Scrolls to a figure, and gives its readouts once it has its result. */
export const wake = inPage(async (id) => {
  const root = rootOf(id);
  // More than once, since an article lays out its later parts after it has appeared.
  await until(() => (root.scrollIntoView(), root.dataset.state !== 'still'), `${id} to wake`);
  await until(() => root.dataset.state === 'ready', `${id} to be ready`);
  return readoutsIn(root);
});

/**
 * Follows each link, waits for its result, and tells what the figure then shows. Labels are
 * checked if `smallest` gives their least size. On a `slide` the figure must come to fit.
 * A `direct` tour goes past an embed's address, which spares the browser painting each stop.
 */
export const tour = inPage(
  async (id, links, { smallest, slide, direct, patience } = {}) => {
    const root = rootOf(id);
    const textsOf = (selector) => [...root.querySelectorAll(selector)].map((e) => e.textContent);
    const stops = [];
    for (const link of links) {
      await (direct ? handOver(root, link) : changeFragment(link));
      await until(() => root.dataset.state === 'ready', `"${link}" to be ready`, patience);
      if (slide) await fitted(root, link, patience);
      stops.push({
        link,
        beat: root.dataset.showing,
        headline: textsOf('.headline').join(),
        preset: root.querySelector('[data-preset][aria-pressed=true]')?.dataset.preset,
        readouts: readoutsIn(root),
        alerts: textsOf('[role=alert]'),
        numbers: numberFaults(root),
        labels: smallest && labelFaults(root, smallest),
      });
    }
    return stops;
  },
  [fitted, handOver],
);

/** A tour's faults of these kinds (`alerts`, `numbers`, `labels`), each after its link. */
export const faultsOf = (stops, ...kinds) =>
  stops.flatMap((stop) =>
    kinds.flatMap((kind) => stop[kind].map((fault) => `#${stop.link} ${fault}`)),
  );

/** In a state that nobody has looked at, labels may collide, but nothing else may be wrong. */
export function expectUnhurt(stops) {
  expect(faultsOf(stops, 'alerts', 'numbers')).toEqual([]);
  expect.soft(faultsOf(stops, 'labels').filter((f) => !/^\S+ colliding/.test(f))).toEqual([]);
}
