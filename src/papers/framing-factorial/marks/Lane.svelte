<!-- One condition's trials around x = 0: heaped on the door, or sunk to their depth. -->
<script lang="ts">
  import type { ScaleContinuousNumeric } from 'd3-scale';
  import { untrack } from 'svelte';
  import { travel } from '../../../charts/clock';
  import { tenth, type Point } from '../../../charts/geometry';
  import { clamp } from '../../../math/scalar';
  import { FLOOR, type Trial } from '../model/depth';

  interface Props {
    trials: Trial[];
    /** From depth to height. The door is at depth 0. */
    y: ScaleContinuousNumeric<number, number>;
    /** Whether the refusals count towards the average. */
    merged: boolean;
  }
  let { trials, y, merged }: Props = $props();

  const [ACROSS, PITCH, BIN] = [10, 6.6, 0.2];

  const places = $derived.by(() => {
    const taken: Record<number, number> = {};
    const places: Point[] = [];
    const rank = ({ fate, depth }: Trial): number => (fate === 'caught' ? -1 : depth);
    // The deepest settle first, and a trial whose row is full rests on the row above.
    for (const [i, { fate, depth }] of [...trials.entries()].sort(
      (a, b) => rank(b[1]) - rank(a[1]),
    )) {
      let row = fate === 'accepted' ? Math.round(clamp(depth, BIN, FLOOR) / BIN) : -1;
      while (taken[row] === ACROSS) row--;
      const seat = (taken[row] = (taken[row] ?? 0) + 1);
      const x = (seat % 2 ? -seat / 2 : (seat - 1) / 2) * PITCH;
      places[i] = { x, y: y(row * BIN) };
    }
    return places;
  });
  const roles = $derived({ accepted: 'harm', caught: 'safe', refused: merged ? 'ink' : 'faint' });

  // One path for each fate keeps up with a drag, so the dots are moved here and not by CSS.
  let group: SVGElement;
  let shown = $state.raw<Point[]>();
  $effect(() => {
    const to = places;
    const from = untrack(() => (shown ??= to));
    if (to.every(({ x, y }, i) => x === from[i].x && y === from[i].y)) return;
    return travel(group, 0.35, (part) => {
      const left = (1 - part) ** 2;
      if (part)
        shown = to.map(({ x, y }, i) => ({
          x: x + left * (from[i].x - x),
          y: y + left * (from[i].y - y),
        }));
    });
  });
  const dots = (fate: string): string =>
    (shown ?? places)
      .map(({ x, y }, i) => (trials[i].fate === fate ? `M${tenth(x)},${tenth(y)}h0` : ''))
      .join('');
</script>

<g bind:this={group} stroke-width="5.4" stroke-linecap="round">
  {#each Object.entries(roles) as [fate, role] (fate)}
    <path class={['thin', role]} d={dots(fate)} />
  {/each}
</g>
