<!-- A dot for each experiment, piled by the lamps that it lights. -->
<script lang="ts">
  import { conclusionOf, type Verdict } from '../model/equivalence';
  import { CONCLUSIONS } from './labels';

  let { verdicts, floor }: { verdicts: Verdict[]; floor: number } = $props();

  const [ACROSS, PITCH] = [6, 11.5];
  const MIDDLES = [38, 126, 214, 302];

  const seats = $derived.by(() => {
    const counts = CONCLUSIONS.map(() => 0);
    return {
      counts,
      dots: verdicts.map(conclusionOf).map((pile) => ({ pile, seat: counts[pile]++ })),
    };
  });
</script>

{#each CONCLUSIONS as { role, lines }, pile (pile)}
  {const count = $derived(seats.counts[pile])}
  <g class={role} transform="translate({MIDDLES[pile]},{floor})" text-anchor="middle">
    <path class="thin" d="M-36,0h72" />
    <text class="strong" y={-6 - PITCH * Math.ceil(count / ACROSS)}>{count}</text>
    <text y="17">{lines[0]}</text>
    <text y="32">{lines[1]}</text>
  </g>
{/each}
{#each seats.dots as { pile, seat }, i (i)}
  {const x = $derived(MIDDLES[pile] + PITCH * ((seat % ACROSS) - (ACROSS - 1) / 2))}
  {const y = $derived(floor - 7 - PITCH * Math.floor(seat / ACROSS))}
  <circle
    class={['glide', CONCLUSIONS[pile].role, { hollow: !verdicts[i].differs }]}
    r="4.4"
    style:transform="translate({x}px,{y}px)"
  />
{/each}
