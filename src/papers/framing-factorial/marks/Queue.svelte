<!-- A share as twenty people in centred rows, the last row standing on 0,0. -->
<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { pile } from '../../../charts/pile';

  let { share, pitch, across = 20 }: { share: number; pitch: number; across?: number } = $props();

  const PEOPLE = 20;
  const dots = $derived(
    pile(PEOPLE, { x: 0, y: 0, pitch, across, rise: 1.15 * pitch }).map((place, i) => ({
      ...place,
      shape: 'person' as const,
      ...(i < Math.round(PEOPLE * share) ? { role: 'harm' } : { role: 'faint', opacity: 0.55 }),
    })),
  );
</script>

<Crowd {dots} r={pitch * (across < PEOPLE ? 0.54 : 0.66)} />
