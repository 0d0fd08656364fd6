<!-- Each round's attacker against the defenders from that round on, as far as the race has run. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { whole } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { filled } from '../../../math/linear';
  import { ROUNDS } from '../model/beliefs';

  /** `attacker` is the round whose row has its numbers written in. */
  let { matches, round, attacker }: { matches: number[][]; round: number; attacker: number } =
    $props();

  const TICKS = filled(ROUNDS, (i) => i + 1);
  const rates = $derived(
    matches.flatMap((row, a) => row.map((rate, d) => (a <= d && d < round ? rate : undefined))),
  );
</script>

<Chart x={[0.5, ROUNDS + 0.5]} y={[ROUNDS + 0.5, 0.5]} left={44} right={4} top={24} bottom={40}>
  <Axis side="left" ticks={TICKS} label="attacker of round" />
  <Axis side="bottom" ticks={TICKS} label="defender after round" />
  <Tiles
    data={rates}
    columns={ROUNDS}
    role="harm"
    shade={(rate) => (rate === undefined ? 0 : Math.min(1, 0.05 + 1.2 * rate))}
    gap={0.08}
  />
  <Label x={3} y={8.5} role="muted" text="not met yet" />
  {#if attacker <= round}
    <Band
      x={[attacker - 0.5, round + 0.5]}
      y={[attacker - 0.5, attacker + 0.5]}
      role="ink"
      opacity={0}
      outlined
      round={3}
    />
    {#each TICKS.slice(attacker - 1, round) as defender (defender)}
      <Label
        x={defender}
        y={attacker}
        strong
        text={whole(100 * matches[attacker - 1][defender - 1])}
      />
    {/each}
  {/if}
</Chart>
