<!-- One outfit's trials around x = 0: heaped on the hatch at y = 0, or sunk to their depth. -->
<script lang="ts">
  import type { Look } from '../../../charts/crowd';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import { clamp } from '../../../math/scalar';
  import { FLOOR, type Trial } from '../model/depth';

  interface Props {
    trials: Trial[];
    width: number;
    /** The height of one unit of depth. Without it, accepted trials only hang under the hatch. */
    unit?: number;
    /** Whether the refusals count towards the average. */
    merged: boolean;
  }
  let { trials, width, unit, merged }: Props = $props();

  const [ACROSS, BIN] = [10, 0.2];
  const pitch = $derived((width - 4) / ACROSS);
  const rise = $derived(unit ? unit * BIN : pitch);

  /** Each trial's row, counted down from the hatch. */
  const rows = $derived.by(() => {
    const taken: Record<number, number> = {};
    const rows: number[] = [];
    const rank = ({ fate, depth }: Trial): number => (fate === 'caught' ? -1 : depth);
    // The deepest settle first, and a trial whose row is full takes the next.
    for (const [i, { fate, depth }] of [...trials.entries()].sort(
      (a, b) => rank(b[1]) - rank(a[1]),
    )) {
      const through = fate === 'accepted';
      let row = !through ? -1 : unit ? Math.round(clamp(depth, BIN, FLOOR) / BIN) : 1;
      while (taken[row] === ACROSS) row += through && !unit ? 1 : -1;
      taken[row] = (taken[row] ?? 0) + 1;
      rows[i] = row;
    }
    return rows;
  });
  const r = $derived(0.45 * Math.min(rise, pitch));
  const looks = $derived<Record<Trial['fate'], Look>>({
    accepted: { role: 'harm', shape: 'cross', r: 0.75 * r },
    caught: { role: 'safe', shape: 'square' },
    refused: { role: merged ? 'ink' : 'faint', shape: 'square' },
  });
  const dots = $derived(
    piles(rows, (row) => ({ x: 0, y: (row + 0.5) * rise, pitch, rise })).map((place, i) => ({
      ...place,
      ...looks[trials[i].fate],
    })),
  );
</script>

<Crowd {dots} {r} />
