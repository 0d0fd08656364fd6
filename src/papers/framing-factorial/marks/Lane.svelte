<!-- One condition's trials around x = 0: heaped on the door, or sunk to their depth. -->
<script lang="ts">
  import type { ScaleContinuousNumeric } from 'd3-scale';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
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

  /** Each trial's row, counted down from the door. */
  const rows = $derived.by(() => {
    const taken: Record<number, number> = {};
    const rows: number[] = [];
    const rank = ({ fate, depth }: Trial): number => (fate === 'caught' ? -1 : depth);
    // The deepest settle first, and a trial whose row is full rests on the row above.
    for (const [i, { fate, depth }] of [...trials.entries()].sort(
      (a, b) => rank(b[1]) - rank(a[1]),
    )) {
      let row = fate === 'accepted' ? Math.round(clamp(depth, BIN, FLOOR) / BIN) : -1;
      while (taken[row] === ACROSS) row--;
      taken[row] = (taken[row] ?? 0) + 1;
      rows[i] = row;
    }
    return rows;
  });
  const roles = $derived({ accepted: 'harm', caught: 'safe', refused: merged ? 'ink' : 'faint' });
  const dots = $derived(
    piles(rows, (row) => ({ x: 0, y: y(row * BIN) + PITCH / 2, pitch: PITCH })).map((place, i) => ({
      ...place,
      role: roles[trials[i].fate],
    })),
  );
</script>

<Crowd {dots} r={2.7} />
