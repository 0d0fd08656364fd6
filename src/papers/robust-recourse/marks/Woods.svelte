<!-- Small firs in rows of twenty, hanging from a place. -->
<script lang="ts">
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import { pile } from '../../../charts/pile';
  import { FIR } from './seesaw';

  let { count, x, y, role }: { count: number; x: number; y: number; role: string } = $props();

  const feet = $derived(
    pile(count, { x, y, pitch: 7.1, rise: 8.5, across: 20, align: 'left', hang: true }),
  );
</script>

<Stamps places={feet} scale={0.4}><path class="{role} halo" d={FIR} /></Stamps>
