<script lang="ts">
  import { minIndex } from 'd3-array';
  import { percent } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import type { Range } from '../../../charts/range';
  import Person from '../../../charts/marks/Person.svelte';
  import { wouldClose } from '../model/neighbours';
  import Neighbours from './Neighbours.svelte';
  import type { Snapshot } from '../model/town';

  interface Props {
    snapshot: Pick<Snapshot, 'neighbours' | 'agreement'> & { places: number[][] };
    stances: number[][];
    resident: Range & { label: string; value: number; onchange: (value: number) => void };
    hint?: string;
  }
  let { snapshot, stances, resident, hint }: Props = $props();

  const frame = { x: 0, y: 130, width: 340, height: 196 };
  // The farthest resident sets the scale, so that the map always fills its frame.
  const reach = $derived(Math.max(0.5, ...snapshot.places.flat().map(Math.abs)));
  const points = $derived(
    snapshot.places.map(([x, y]) => ({
      x: tenth(170 + (88 * x) / reach),
      y: tenth(228 - (88 * y) / reach),
    })),
  );
  const closes = $derived(stances.map(wouldClose));
  const self = $derived(resident.value - 1);
  const me = $derived(points[self]);
  const nearest = $derived(snapshot.neighbours[self]);
  const cast = $derived([self, ...nearest]);
  const valueAt = (to: Point): number =>
    1 + minIndex(points, ({ x, y }) => Math.hypot(x - to.x, y - to.y));
  const look = (side: boolean): { role: string; hollow: boolean } => ({
    role: side ? 'method' : 'ink',
    hollow: !side,
  });
</script>

<Neighbours closes={cast.map((who) => closes[who])} />
<rect class="wash" {...frame} rx="8" />
<path class="thin dashed grab" d="M42,127L{me.x},{me.y}" />
<g opacity="0.45">
  {#each points as { x, y }, i (i)}
    <g class="glide" style:transform="translate({x}px,{y}px)">
      <Person {...look(closes[i])} size={11} />
    </g>
  {/each}
</g>
{#each nearest as other, i (i)}
  <path
    class={['line', closes[other] === closes[self] ? 'safe' : 'harm']}
    d="M{me.x},{me.y}L{points[other].x},{points[other].y}"
  />
{/each}
{#each cast as who, i (i)}
  <Person {...look(closes[who])} {...points[who]} size={17.5} />
{/each}
<Person {...look(false)} x={11} y={313} size={14} />
<text class="halo" x="20" y="318">keep cars</text>
<Person {...look(true)} x={329} y={313} size={14} />
<text class="method halo" x="320" y="318" text-anchor="end">close street</text>
<Handle {...resident} {...me} {valueAt} track={frame} {hint} hintSide="left">
  <circle class="line" r="13" />
</Handle>
<text class="muted" x="170" y="342" text-anchor="middle">
  across the town, {percent()(snapshot.agreement)} of neighbours agree
</text>
