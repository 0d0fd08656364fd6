<!-- The boxes that the search has in hand, numbered, on a copy of the map. -->
<script lang="ts">
  import type { Box } from '../../../charts/geometry';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { splitsOf, type Region, type Test } from '../../../math/trees';
  import { DEEP, middle, NEAR, WORDY } from '../model/guides';
  import Boxes from './Boxes.svelte';
  import Plane from './Plane.svelte';

  interface Props {
    boxes: (Region & { value: number })[];
    rows: number[];
    box: Box;
    /** The question being tried. */
    cut?: Test;
    /** Writes the thresholds along the edges. */
    ticks?: boolean;
  }
  let { boxes, rows, box, cut, ticks }: Props = $props();

  const LENGTHS = splitsOf(WORDY).filter(({ feature }) => !feature);
</script>

<Plane region={NEAR} {box}>
  <Band opacity={0} outlined />
  <Boxes boxes={rows.map((row) => boxes[row])} cuts="ink" />
  {#if cut}
    <Rule
      {...cut.feature ? { y: cut.threshold } : { x: cut.threshold }}
      role="method"
      width={3.5}
    />
  {/if}
  {#each rows as row (row)}
    <Label {...middle(boxes[row])} strong halo={false} text={String(row + 1)} />
  {/each}
  {#if ticks}
    {#each LENGTHS as { threshold } (threshold)}
      <Label x={threshold} y={NEAR.low[1]} dy={11} role="muted" text={String(threshold)} />
    {/each}
    <Label x={NEAR.low[0]} y={NEAR.low[1]} dy={11} anchor="start" role="muted" text="length" />
    <Label x={NEAR.low[0]} y={DEEP} dx={-4} role="muted" text={String(DEEP)} />
    <Label x={NEAR.low[0]} y={NEAR.high[1]} dx={-4} dy={8} role="muted" text="depth" />
  {/if}
</Plane>
