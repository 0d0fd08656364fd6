<!-- A line across a chart at one x or one y. -->
<script lang="ts">
  import { getLayout, type Datum } from '../chart';
  import At from './At.svelte';
  import Label from './Label.svelte';

  interface Props {
    x?: Datum;
    y?: Datum;
    role?: string;
    dashed?: boolean;
    width?: number;
    /** Above the rule's left end, or above an upright one. */
    label?: string;
  }
  let { x, y, role = 'ink', dashed = false, width, label }: Props = $props();

  const layout = getLayout();
  const { box } = $derived(layout());
  const upright = $derived(x !== undefined);
</script>

<At {x} {y} {role}>
  <path
    class={['thin', { dashed }]}
    stroke-width={width}
    d={upright ? `M0,0v${box.height}` : `M0,0h${box.width}`}
  />
  {#if label}<Label text={label} dx={upright ? 0 : 4} dy={-10} />{/if}
</At>
