<!-- A dot for each experiment, piled by the lamps that it lights. -->
<script lang="ts">
  import { piles } from '../../../charts/pile';
  import { conclusionOf, type Verdict } from '../model/equivalence';
  import { CONCLUSIONS } from './labels';

  let { verdicts, floor }: { verdicts: Verdict[]; floor: number } = $props();

  const [ACROSS, PITCH] = [6, 11.5];
  const MIDDLES = [38, 126, 214, 302];

  const conclusions = $derived(verdicts.map(conclusionOf));
  const places = $derived(
    piles(conclusions, (pile) => ({
      x: MIDDLES[pile] - (ACROSS * PITCH) / 2,
      y: floor - 1.25,
      pitch: PITCH,
      across: ACROSS,
      align: 'left',
    })),
  );
</script>

{#each CONCLUSIONS as { role, lines }, pile (pile)}
  {const count = $derived(conclusions.filter((other) => other === pile).length)}
  <g class={role} transform="translate({MIDDLES[pile]},{floor})" text-anchor="middle">
    <path class="thin" d="M-36,0h72" />
    <text class="strong" y={-6 - PITCH * Math.ceil(count / ACROSS)}>{count}</text>
    <text y="17">{lines[0]}</text>
    <text y="32">{lines[1]}</text>
  </g>
{/each}
{#each places as { x, y }, i (i)}
  <circle
    class={['glide', CONCLUSIONS[conclusions[i]].role, { hollow: !verdicts[i].differs }]}
    r="4.4"
    style:transform="translate({x}px,{y}px)"
  />
{/each}
