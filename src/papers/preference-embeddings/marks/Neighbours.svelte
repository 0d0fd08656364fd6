<!-- One resident and their three nearest, close up, each saying what they want for the street. -->
<script lang="ts">
  import Person from '../../../charts/marks/Person.svelte';
  import Bubble from './Bubble.svelte';

  /** Whether each would close the street, the resident first. */
  let { closes }: { closes: boolean[] } = $props();

  const PLACES = [42, 144, 222, 300];
  const VERDICTS = [
    'all 3 of my neighbours disagree',
    'only 1 of my 3 neighbours agrees',
    '2 of my 3 neighbours agree',
    'all 3 of my neighbours agree',
  ];
  const agreeing = $derived(closes.slice(1).filter((side) => side === closes[0]).length);
</script>

{#each closes as side, i (i)}
  <Bubble
    x={PLACES[i]}
    y={25}
    width={72}
    lines={side ? ['Close the', 'street!'] : ['Keep the', 'cars!']}
    role={side ? 'method' : 'ink'}
  />
  <Person role={side ? 'method' : 'ink'} hollow={!side} x={PLACES[i]} y={88} size={32} />
{/each}
<text class="grab strong" x={PLACES[0]} y="122" text-anchor="middle">me</text>
<g class={agreeing > 1 ? 'safe' : 'harm'}>
  <path class="thin" d="M108,103v5H336v-5" />
  <text class="strong" x="222" y="122" text-anchor="middle">
    {VERDICTS[agreeing]}
  </text>
</g>
