<!-- One condition's trials around x = 0: heaped on the door, or sunk to their depth. -->
<script lang="ts">
  import { tenth } from '../../charts/geometry';
  import type { Scale } from '../../charts/scale';
  import { clamp } from '../../math/scalar';
  import { FLOOR, type Trial } from './depth';

  interface Props {
    trials: Trial[];
    /** From depth to height. The door is at depth 0. */
    y: Scale;
    /** Whether the refusals count towards the average. */
    merged: boolean;
  }
  let { trials, y, merged }: Props = $props();

  const [ACROSS, PITCH, BIN] = [10, 6.6, 0.2];

  const places = $derived.by(() => {
    const taken: Record<number, number> = {};
    const places: string[] = [];
    const rank = ({ fate, depth }: Trial): number => (fate === 'caught' ? -1 : depth);
    // The deepest settle first, and a trial whose row is full rests on the row above.
    for (const [i, { fate, depth }] of [...trials.entries()].sort(
      (a, b) => rank(b[1]) - rank(a[1]),
    )) {
      let row = fate === 'accepted' ? Math.round(clamp(depth, BIN, FLOOR) / BIN) : -1;
      while (taken[row] === ACROSS) row--;
      const seat = (taken[row] = (taken[row] ?? 0) + 1);
      const x = (seat % 2 ? -seat / 2 : (seat - 1) / 2) * PITCH;
      places[i] = `translate(${tenth(x)}px,${tenth(y(row * BIN))}px)`;
    }
    return places;
  });
  const roles = $derived({ accepted: 'harm', caught: 'safe', refused: merged ? 'ink' : 'faint' });
</script>

{#each trials as { fate }, i (i)}
  <circle class={['glide', roles[fate]]} r="2.7" style:transform={places[i]} />
{/each}
