<!-- One triplet as a tug of war, 165 units tall: stance and wording pull me towards my ally or my opponent. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Margin } from '../model/margins';
  import type { Kind } from '../model/population';
  import { EXAMPLES } from './examples';
  import Placard from './Placard.svelte';
  import { coat } from './poses';
  import Resident from './Resident.svelte';

  interface Props {
    kind: Kind;
    margin: Margin;
    lambda: number;
    /** Extra height, which the residents grow to fill. */
    room?: number;
  }
  let { kind, margin, lambda, room = 0 }: Props = $props();

  const MIDDLE = 170;
  const x = scaleLinear([-0.8, 0.8], [10, 330]).clamp(true);
  const step = scaleLinear([-0.3, 0.3], [MIDDLE - 48, MIDDLE + 48]).clamp(true);
  const words = $derived(EXAMPLES[kind]);
  const [stance, wording] = $derived([margin[0], lambda * margin[1]]);
  const floor = $derived(132 + 0.78 * room);
  const scale = $derived(0.9 + room / 170);
  const cast = $derived([
    { who: 'opponent', look: 0, x: 59, board: 60 + room / 4, hand: 1 },
    { who: 'ally', look: 5, x: 281, board: 60 + room / 4, hand: -1 },
    { who: 'me', look: 1, x: step(stance + wording), board: 21 + room / 8, hand: 1 },
  ] as const);
  const pulls = travel(() => [
    { name: 'stance', to: x(stance), y: floor + 12 + room / 20, role: 'method' },
    { name: 'wording', to: x(wording), y: floor + 27 + room / 8, role: 'harm' },
  ]);
</script>

{#each cast as { who, look, x, board, hand } (who)}
  {const role = $derived(coat(who !== 'opponent'))}
  <At {x} y={board}>
    <path stroke="#a67c4e" stroke-width="3" d="M0,0V{floor - board - 24 * scale}" />
    <Placard text={words[who]} {role} echoes={who === 'me' ? '' : words.me} />
  </At>
  <At x={x - 15 * hand * scale} y={floor} {scale}><Resident {look} {role} {hand} /></At>
  {#if who === 'me'}<Label
      {x}
      y={floor - 20 * scale}
      dx={-15 * scale}
      anchor="middle"
      halo={false}
      role="blank"
      strong
      text={who}
    />{:else}<Label x={x - 15 * hand * scale} y={floor + 11} {role} text={who} />{/if}
{/each}
{#each pulls.current as { name, to, y, role } (name)}
  <Arrow from={{ x: MIDDLE, y }} to={{ x: to, y }} {role} />
  <text
    class="strong {role}"
    x={MIDDLE + (to < MIDDLE ? 7 : -7)}
    y={y + 4}
    text-anchor={to < MIDDLE ? 'start' : 'end'}
  >
    {name}
  </text>
{/each}
