// What persists between two pictures travels from one to the other.
import { untrack } from 'svelte';
import { cubicInOut } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';
import { between, same } from './between';

const TRAVEL_MS = 400;
/** Changes that come closer together than this are a drag, a held key or a playback. */
const STREAM_MS = 100;

/** The drawing that a pointer last came down on. Every mark asks, and the whole page is slow to search. */
let pressed: Element | null = null;
globalThis.addEventListener?.(
  'pointerdown',
  ({ target }) => (pressed = (target as Element).closest('.view') ?? pressed),
  true,
);

const reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
export const prefersStill = (): boolean => reducedMotion?.matches;

const isHeld = (): boolean =>
  document.body.matches('.motionless') || !!pressed?.querySelector('.held, [type=range]:active');

/** How long a move takes now. Under a finger, marks keep up instead of trailing behind. */
export const duration = (): number => (prefersStill() || isHeld() ? 0 : TRAVEL_MS);

// Svelte's own transitions read the node's style, which lays the page out, and write a keyframe for
// every frame. An entrance needs only its two ends.

function enter(node: Element, keyframes: Keyframe[], delay = 0): TransitionConfig {
  const ms = duration();
  if (ms) node.animate(keyframes, { duration: ms, delay: delay * ms, fill: 'backwards' });
  return {};
}

/** For `in:`. The delay is a share of a move's time. */
export const appear = (node: Element, { delay = 0 } = {}): TransitionConfig =>
  enter(node, [{ opacity: 0, offset: 0 }], delay);

/** For `in:`, on a path whose `pathLength` is 1. */
export const drawIn = (node: Element): TransitionConfig =>
  enter(node, [{ strokeDasharray: '0 2', easing: 'ease-in-out' }, { strokeDasharray: '1 2' }]);

/** For `out:`. */
export function leave(node: Element): TransitionConfig {
  const full = node.matches('.dimmed') ? 'var(--dimmed)' : 1;
  return { duration: duration() / 2, css: (part) => `opacity: calc(${part} * ${full})` };
}

// One clock for every mark, which ticks only while one of them is on its way.
let now = $state(0);
let lastArrival: number | undefined;

function tick(): void {
  now = performance.now();
  if (now < lastArrival!) requestAnimationFrame(tick);
  else lastArrival = undefined;
}

function runUntil(arrival: number): void {
  // The coming frame has its picture already, so the first step is in the one after.
  if (lastArrival === undefined) requestAnimationFrame(() => requestAnimationFrame(tick));
  lastArrival = arrival;
}

interface Trip<T> {
  to: T;
  began: number;
  /** Absent when it is there at once. */
  from?: T;
}

/**
 * Follows `target`, taking a moment to get there: `const tip = travel(() => x(size))`, then
 * `tip.current`. It sets out from where it is, unless `origin` gives another place.
 */
export function travel<T>(
  target: () => T,
  origin?: (from: T, to: T) => T,
): { readonly current: T } {
  let last: Trip<T> | undefined;
  const trip = $derived.by(() => {
    const to = target();
    if (!last) return (last = { to, began: -Infinity });
    // A view often rebuilds an equal list just before a model's result, which is no stream.
    if (same(to, last.to)) return last;
    const began = performance.now();
    if (began - last.began < STREAM_MS || !duration()) return (last = { to, began });
    runUntil(began + TRAVEL_MS);
    return (last = { to, began, from: origin ? untrack(() => origin(shown, to)) : shown });
  });
  let shown: T = untrack(() => trip).to;
  const current = $derived.by(() => {
    const { from, to, began } = trip;
    // Once it has arrived it no longer reads the clock, so other marks' trips leave it alone.
    if (from === undefined || performance.now() >= began + TRAVEL_MS) return (shown = to);
    return (shown = between(from, to, cubicInOut(Math.max(0, now - began) / TRAVEL_MS)));
  });
  return {
    get current() {
      return current;
    },
  };
}
