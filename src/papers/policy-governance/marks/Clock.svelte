<!-- A clock of remainders around 0,0, with one position ringed and arrows that hop between others. -->
<script lang="ts" module>
  import type { Point } from '../../../charts/geometry';
  import { POSITIONS } from '../model/clock';

  export const RADIUS = 96;
  const STEP = (2 * Math.PI) / POSITIONS;

  export const placeOf = (position: number, radius = RADIUS): Point => ({
    x: radius * Math.sin(STEP * position),
    y: -radius * Math.cos(STEP * position),
  });

  export const positionAt = ({ x, y }: Point): number =>
    (Math.round(Math.atan2(x, -y) / STEP) + POSITIONS) % POSITIONS;
</script>

<script lang="ts">
  import { pairs, range } from 'd3-array';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';

  let { ringed, hops, role }: { ringed: number; hops: number[]; role: string } = $props();

  const named = $derived(new Set([0, ringed, ...(hops.length ? hops : [10, 20, POSITIONS - 1])]));
  /** Hops bow towards the middle, so that one between neighbours can be seen. */
  const bow = (from: number, to: number): Point => {
    const [a, b] = [from, to].map((position) => placeOf(position, 0.3 * RADIUS));
    return { x: a.x + b.x, y: a.y + b.y };
  };
</script>

<circle class="wash" stroke="var(--rule)" r={RADIUS} />
<Crowd dots={range(POSITIONS).map((position) => ({ ...placeOf(position), role: 'faint' }))} />
{#if !hops.length}
  <Arrow from={{ x: 0, y: 0 }} to={placeOf(ringed)} gap={12} role="ink" />
  <circle class="ink" r="6" />
{/if}
<At {...placeOf(ringed)} role="ink"><circle class="line" r="8" /></At>
{#each pairs(hops) as [from, to], i (i)}
  {#if from !== to}
    <Arrow
      from={placeOf(from)}
      via={[bow(from, to)]}
      to={placeOf(to)}
      curved
      gap={7}
      weight="line"
      {role}
    />
  {/if}
{/each}
{#each named as position (position)}
  <Label {...placeOf(position, RADIUS + 23)} strong={position === ringed} text={String(position)} />
{/each}
