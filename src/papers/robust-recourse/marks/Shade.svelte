<!-- A zone on the map, shaded, outlined or both. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { SIDE } from '../model/applicants';
  import { area, border, fitted } from './drawing';
  import type { Zone } from '../model/zone';

  interface Props {
    zone: Zone;
    role?: string;
    opacity?: number;
    /** The width of the outline, in the panel's units. */
    edge?: number;
  }
  let { zone, role = 'safe', opacity, edge }: Props = $props();

  const layout = getLayout();
  const { box } = $derived(layout());
  // The scene is replaced on every drag. This stops an unchanged zone from being traced again.
  const steady = $derived(zone);
</script>

<g class={role} transform={fitted(box)}>
  {#if opacity}<path {opacity} d={area(steady)} />{/if}
  {#if edge}
    <path
      class="thin"
      stroke-linecap="square"
      stroke-width={((edge * SIDE) / box.width).toFixed(2)}
      d={border(steady)}
    />
  {/if}
</g>
