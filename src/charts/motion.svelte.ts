// What persists between two pictures travels from one to the other.
import { interpolateNumber } from 'd3-interpolate';
import { untrack } from 'svelte';
import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

const TRAVEL_MS = 400;
/** Changes that come closer together than this are a drag, a held key or a playback. */
const STREAM_MS = 100;

/** The drawing that a pointer is down on. Every mark asks, and the whole page is slow to search. */
let pressed: Element | null = null;
for (const name of ['pointerdown', 'pointerup', 'pointercancel'])
  globalThis.addEventListener?.(
    name,
    ({ target }) =>
      (pressed = name === 'pointerdown' ? (target as Element).closest('.view') : null),
    true,
  );

const isHeld = (): boolean =>
  document.body.matches('.motionless') || !!pressed?.querySelector('.held, [type=range]:active');

/** How long a move takes now. Under a finger, marks keep up instead of trailing behind. */
export const duration = (): number => (prefersReducedMotion.current || isHeld() ? 0 : TRAVEL_MS);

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

const keyOf = (item: unknown, index: number): string | number =>
  (item as { key?: string | number })?.key ?? index;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  (value as object | undefined)?.constructor === Object;

function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => same(a[name], b[name]));
}

/**
 * The value at each part of the way between two. Numbers move. List items pair up by their `key`,
 * or else by their place. Anything else, and anything new, is at its end from the start.
 */
export function between<T>(from: unknown, to: T): (part: number) => T {
  if (from === to || typeof from !== typeof to || from === null || to === null) return () => to;
  if (typeof to === 'number')
    return Number.isFinite(to + (from as number))
      ? (interpolateNumber(from as number, to) as (part: number) => T)
      : () => to;
  if (Array.isArray(to) && Array.isArray(from)) {
    const before = Object.fromEntries(from.map((item, i) => [keyOf(item, i), item]));
    const items = to.map((item, i) => between(before[keyOf(item, i)], item));
    return (part) => items.map((item) => item(part)) as T;
  }
  if (!isRecord(to)) return () => to;
  const before = from as Record<string, unknown>;
  const names = Object.keys(to).filter((name) => before[name] !== to[name]);
  const fields = names.map((name) => between(before[name], to[name]));
  return (part) => {
    const value: Record<string, unknown> = { ...to };
    names.forEach((name, i) => (value[name] = fields[i](part)));
    return value as T;
  };
}

/** Follows `target`, taking a moment to get there: `const tip = travel(() => x(size))`, then `tip.current`. */
export function travel<T>(
  target: () => T,
  interpolate: (from: T, to: T) => (part: number) => T = between,
): { readonly current: T } {
  const latest = $derived.by(target);
  const tween = new Tween(
    untrack(() => latest),
    { easing: cubicInOut, interpolate },
  );
  let changedAt = -Infinity;
  $effect.pre(() => {
    const to = latest;
    untrack(() => {
      // A view often rebuilds an equal list just before a model's result, which is no stream.
      if (same(to, tween.target)) return;
      const streaming = performance.now() - changedAt < STREAM_MS;
      changedAt = performance.now();
      void tween.set(to, { duration: streaming ? 0 : duration() });
    });
  });
  return tween;
}
