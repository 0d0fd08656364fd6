<!-- Side by side, the pictures that two guides draw on the map of beaks, and where they disagree. -->
<script lang="ts" module>
  import { chartOf, type Chart } from '../../../charts/plane';
  import { NEAR } from '../model/guides';

  export const mapOf = (side: number, top: number): Chart =>
    chartOf(NEAR, { x: 22 + 176 * side, y: top, width: 140, height: 116 });
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { leafBoxes, splitsOf, type Region, type Tree } from '../../../math/trees';
  import Boxes from './Boxes.svelte';
  import Plane from './Plane.svelte';

  interface Props {
    trees: Tree[];
    disputed: Region[];
    control: Pick<ComponentProps<typeof PointHandle>, 'label' | 'value' | 'onchange'>;
    /** Whether the guides disagree about the beak. */
    witness: boolean;
    top: number;
  }
  let { trees, disputed, control, witness, top }: Props = $props();

  const maps = $derived([0, 1].map((side) => mapOf(side, top)));
  const [left, bottom] = NEAR.low;
</script>

{#each trees as tree, side (side)}
  <Plane region={NEAR} box={maps[side].box}>
    <Boxes boxes={leafBoxes(tree, NEAR)} />
    {#each splitsOf(tree) as { feature, threshold } (feature)}
      <Label
        role="muted"
        x={feature ? left : threshold}
        y={feature ? threshold : bottom}
        dx={feature ? -4 : 0}
        dy={feature ? 0 : 11}
        text={String(threshold)}
      />
    {/each}
    <Label role="muted" x={NEAR.high[0]} y={bottom} dy={11} anchor="end" text="length" />
    <text
      class="muted"
      transform="translate({maps[side].box.x - 7},{top}) rotate(-90)"
      text-anchor="end"
    >
      depth
    </text>
  </Plane>
  <path class="thin harm" stroke-width="2" d={maps[side].outline(disputed)} />
{/each}
{const echo = $derived(maps[1].at(control.value))}
<circle class="ink" cx={echo.x} cy={echo.y} r="3" />
{#if witness}<Label {...echo} dx={14} role="harm" strong text="witness" />{/if}
<PointHandle
  {...control}
  {...maps[0].at(control.value)}
  track={maps[0].box}
  valueAt={maps[0].inputAt}
>
  <circle class="dot" r="6" />
</PointHandle>
