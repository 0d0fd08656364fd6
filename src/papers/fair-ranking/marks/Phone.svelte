<!-- The app’s list on a phone, hung from the middle of its top edge. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Entry } from '../model/serving';
  import { SHOPS } from '../model/town';
  import Sign from './Sign.svelte';

  let { list, height }: { list: Entry[]; height: number } = $props();

  const [WIDTH, BEZEL, HEADING] = [112, 4, 34];
  const tall = travel(() => height);
  const row = $derived((height - HEADING - 16) / 3);
</script>

<rect class="ink" x={-WIDTH / 2} width={WIDTH} height={tall.current} rx="15" />
<rect
  class="blank"
  x={BEZEL - WIDTH / 2}
  y={BEZEL}
  width={WIDTH - 2 * BEZEL}
  height={tall.current - 2 * BEZEL}
  rx="11"
/>
<path class="line ink" d="M-12,9h24M-15,{tall.current - 9}h30" />
<Label y={24} strong halo={false} text="Try today" />
{#each list as { shop, lifted }, k (shop)}
  <At y={HEADING + row * (k + 0.5)} role={lifted ? 'method' : 'ink'}>
    <rect fill-opacity="0.11" x="-49" y={1.5 - row / 2} width="98" height={row - 3} rx="6" />
    <Sign {shop} x={-37} />
    <text x="-25" y="4.5">{SHOPS[shop]}</text>
  </At>
{:else}
  <Label y={height / 2 + 10} size={54} strong role="harm" text="?" />
{/each}
