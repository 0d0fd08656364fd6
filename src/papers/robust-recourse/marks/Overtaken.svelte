<!-- People lined up by their true merit after following the advice, and the boundary as a wall. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import type { Range } from '../../../charts/range';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import type { Dot } from '../../../charts/crowd';
  import { clamp } from '../../../math/scalar';

  interface Props {
    merits: number[];
    shift: Range & { label: string; value: number; onchange: (value: number) => void };
  }
  let { merits, shift }: Props = $props();

  // A queue is as wide as one step of the wall, so the wall stops between queues.
  const [STEP, LOW, HIGH] = [0.25, -1, 2.25];
  const [TOP, FLOOR, ROOM, PITCH] = [62, 262, 184, 11.2];
  const x = scaleLinear([LOW, HIGH], [1, 339]);
  const wall = $derived(tenth(x(shift.value)));

  const ranked = $derived(sort(merits));
  const people = $derived(
    piles(
      ranked.map((merit) => Math.ceil(clamp(merit, LOW + STEP, HIGH) / STEP)),
      (queue) => ({
        x: x((queue - 0.5) * STEP) - PITCH,
        y: FLOOR - 1,
        pitch: PITCH,
        rise: 17,
        across: 2,
        height: ROOM,
        align: 'left',
      }),
    ).map((place, i): Dot => {
      const role = ranked[i] > shift.value ? 'safe' : ranked[i] > 0 ? 'harm' : 'muted';
      return { ...place, role, shape: 'person', hollow: role === 'muted' };
    }),
  );
  const sharing = (fate: string): Dot[] => people.filter(({ role }) => role === fate);
  const [short, overtaken, ahead] = $derived(['muted', 'harm', 'safe'].map(sharing));
</script>

<rect class="wash" y={TOP} width={tenth(x(0))} height={FLOOR - TOP} />
<rect
  class="harm"
  fill-opacity="0.12"
  x={x(0)}
  y={TOP}
  width={tenth(wall - x(0))}
  height={FLOOR - TOP}
/>
<path class="thin dashed muted" d="M{x(0)},{TOP - 30}V{FLOOR}" />
<text class="muted" x={x(0) - 12} y={TOP - 22} text-anchor="end">the old</text>
<text class="muted" x={x(0) - 12} y={TOP - 7} text-anchor="end">boundary</text>
<Arrow
  halo
  from={{ x: x(0), y: TOP - 18 }}
  to={{ x: Math.max(x(0), wall - 12), y: TOP - 18 }}
  role="grab"
/>

<Crowd dots={people} r={7.5} />
<path class="line grab" style:stroke-width="3.5px" d="M{wall},{TOP - 18}V{FLOOR}" />
<path class="line ink" d="M1,{FLOOR}H339" />

{#if overtaken.length}
  <text class="harm strong halo" x={Math.max(wall - 7, 96)} y={TOP + 18} text-anchor="end">
    {overtaken.length} overtaken
  </text>
{/if}
{#if short.length}
  <text class="muted halo" x="4" y={TOP + 38}>{short.length} never past it</text>
{/if}
<text class="safe strong halo" x="338" y={TOP + (shift.value > 1.25 ? 38 : 18)} text-anchor="end">
  {ahead.length} still ahead
</text>
<text class="muted" y={FLOOR + 17}>← less likely to repay</text>
<text class="muted" x="340" y={FLOOR + 17} text-anchor="end">more likely →</text>
<Handle
  {...shift}
  x={wall}
  y={TOP - 18}
  valueAt={(point) => x.invert(point.x)}
  track={{ x: 0, y: 22, width: 340, height: FLOOR - 22 }}
  hint="drag the new one"
  hintSide="right"
/>
