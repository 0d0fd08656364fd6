<!-- Signed bars on a baseline, one under each token. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { CENTRES } from './Sentence.svelte';

  interface Props {
    values: number[];
    y: number;
    /** The height of a bar of value 1. */
    unit: number;
    role: string;
  }
  let { values, y, unit, role }: Props = $props();
</script>

<path class="thin faint" d="M0,{y}H314" />
<path
  class={role}
  d={values.map((value, i) => `M${CENTRES[i] - 9},${y}v${tenth(-value * unit)}h18V${y}z`).join('')}
/>
