<!-- Lists of numbers as tiles that fill a chart: darker is bigger, and the colour is the sign. -->
<script lang="ts">
  import Tiles from '../../../charts/marks/Tiles.svelte';

  interface Props {
    numbers: number[];
    columns: number;
    /** The size that gets the darkest shade. */
    most: number;
  }
  let { numbers, columns, most }: Props = $props();
</script>

<Tiles
  data={numbers}
  {columns}
  role={(value) => (value < 0 ? 'harm' : 'method')}
  shade={(value) => Math.min(1, 0.05 + Math.abs(value) / most)}
/>
