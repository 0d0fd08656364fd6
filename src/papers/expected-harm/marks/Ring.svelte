<!-- One request. The ring's area is its severity; the orange area, its expected harm. -->
<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';

  interface Props {
    x: number;
    y: number;
    r: number;
    /** The share of the ring that is filled. */
    likelihood: number;
    refused?: boolean;
  }
  let { x, y, r, likelihood, refused = false }: Props = $props();
</script>

<Crowd
  dots={[
    { x, y, r, role: refused ? 'faint' : 'blank' },
    { x, y, r: refused ? 0 : r * Math.sqrt(likelihood), role: 'harm' },
  ]}
/>
<g stroke-width="1.8"><Crowd dots={[{ x, y, r, role: 'ink', hollow: true }]} /></g>
