<!-- The pitch with the paper's names on it, and what the abstract reports. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Bag from './Bag.svelte';
  import Keeper from './Keeper.svelte';
  import Net from './Net.svelte';
  import Posts from './Posts.svelte';
  import Striker from './Striker.svelte';

  const FINDINGS = [
    'The attacker covers more kinds of attack',
    'The defender better resists unfamiliar attacks',
    'Its general ability is preserved',
  ].map((text, i) => ({
    text,
    x: 12,
    y: 250 + 27 * i,
    role: 'reported',
    shape: 'diamond' as const,
  }));
</script>

<Chart left={62} right={62} top={32} bottom={172}><Net axes /><Posts /></Chart>
<At x={170} y={148} scale={0.85}><Keeper /></At>
<Label x={170} y={163} strong role="safe" text="defender" />
<At x={58} y={204} scale={0.62}><Striker /></At>
<Label x={58} y={217} strong role="baseline" text="attacker" />
<At x={282} y={204} scale={0.75}><Bag /></At>
<Label x={282} y={217} strong role="method" text="pool" />
<Crowd dots={FINDINGS} r={5} />
{#each FINDINGS as { text, y } (y)}
  <Label x={26} {y} anchor="start" strong role="reported" {text} />
{/each}
