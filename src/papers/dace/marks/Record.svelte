<!-- One attacker's success against each round's defender, as a strip of netting laid on the grass. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { PATCHED } from '../model/strategies';
  import { hole, mesh, PAINT } from './pitch';
  import Tears from './Tears.svelte';

  /** `met` is the round in which the defender trained against this attacker. */
  let { rates, met }: { rates: number[]; met: number } = $props();

  const NETTING = mesh({ x: 5, y: 222, width: 330, height: 38 }, 11);
  const at = (i: number): { x: number; y: number } => ({ x: 21.5 + 33 * i, y: 240 });
  const patches = $derived(
    rates[met - 1] < PATCHED
      ? rates.flatMap((rate, i) =>
          i + 1 < met ? [] : { ...at(i), r: rate < PATCHED ? 12 : 8, loose: rate >= PATCHED },
        )
      : [],
  );
</script>

<rect fill={PAINT.night} y="202" width="340" height="78" rx="10" />
<path stroke="#fff" stroke-opacity="0.3" stroke-width="0.8" d={NETTING} />
<Tears holes={rates.map((rate, i) => hole(at(i), rate, 17))} {patches} />
<g text-anchor="middle">
  {#each rates as rate, i (i)}
    <text fill={PAINT.baseline} x={at(i).x} y="217">{i + 1}</text>
    <text class="strong" fill={rate < PATCHED ? PAINT.safe : PAINT.harm} x={at(i).x} y="274">
      {percent()(rate)}
    </text>
  {/each}
</g>
