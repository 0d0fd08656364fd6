<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Jar from '../marks/Jar.svelte';
  import { trueRates, TRUTH } from '../model/world';

  const PILES = trueRates(TRUTH)
    .slice(0, 2)
    .map((rate) => Math.round(100 * rate));
</script>

<Panel
  height={172}
  label="Of 100 trials, 20 are accepted and 80 refused, which is odds of 0.25. Multiplying the odds by {TRUTH
    .oddsRatios[0]} gives about {PILES[1]} accepted and {100 - PILES[1]} refused."
>
  {#each PILES as accepted, i (i)}
    <g transform="translate({62 + 216 * i},76)" text-anchor="middle">
      <text class="strong" y="-62">{i ? 'with' : 'without'} S1</text>
      <Jar {accepted} trials={100} size={104} />
      <text y="72"><tspan class="harm strong">{accepted}</tspan> to {100 - accepted}</text>
      <text y="90">odds of {(accepted / (100 - accepted)).toFixed(2)}</text>
    </g>
  {/each}
  <g class="method">
    <Arrow from={{ x: 123, y: 80 }} to={{ x: 216, y: 80 }} weight="line" />
    <text class="strong" x="168" y="68" text-anchor="middle">odds ×{TRUTH.oddsRatios[0]}</text>
  </g>
</Panel>
