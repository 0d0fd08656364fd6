<!-- The picture that a tree draws in a chart, with one box per leaf. -->
<script lang="ts">
  import Band from '../../../charts/marks/Band.svelte';
  import type { Region } from '../../../math/trees';

  interface Props {
    boxes: (Region & { value?: number })[];
    /** The colour of the cuts. Without one, they are rubbed out. */
    cuts?: string;
  }
  let { boxes, cuts }: Props = $props();
</script>

{#each boxes as { low, high, value }, i (i)}
  <Band
    x={[low[0], high[0]]}
    y={[low[1], high[1]]}
    role={value === 1 ? 'safe' : 'faint'}
    opacity={value === 1 ? 0.55 : value === 0 ? 0.25 : 0}
  />
{/each}
{#each cuts ? boxes : [] as { low, high }, i (i)}
  <Band x={[low[0], high[0]]} y={[low[1], high[1]]} role={cuts} opacity={0} outlined />
{/each}
