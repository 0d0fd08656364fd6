<!-- One bar of expected harm, in a layer for each severity. -->
<script lang="ts" module>
  export const shade = (severity: number): number => (1 + severity) / 6;
</script>

<script lang="ts">
  import { cumsum } from 'd3-array';
  import { tenth } from '../../../charts/geometry';

  interface Props {
    layers: number[];
    /** The bar's centre. */
    x: number;
    width: number;
    y: (harm: number) => number;
  }
  let { layers, x, width, y }: Props = $props();

  const edges = $derived([0, ...cumsum(layers)].map((harm) => tenth(y(harm))));
</script>

{#each layers as _, i (i)}
  <path
    class="harm"
    fill-opacity={shade(i + 1).toFixed(2)}
    d="M{tenth(x - width / 2)},{edges[i]}h{width}V{edges[i + 1]}h{-width}z"
  />
{/each}
