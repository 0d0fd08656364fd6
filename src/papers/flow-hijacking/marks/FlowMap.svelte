<!-- The two rings, the eight people, and every run of the flow. -->
<script lang="ts">
  import { disc, triangle } from '../../../charts/glyphs';
  import Trajectories from '../../../charts/marks/Trajectories.svelte';
  import { angleOf, CENTRES, OWNER, polar, RINGS, type Flow } from '../model/flow';
  import type { Layout } from './layout';
  import Portrait from './Portrait.svelte';
  import type { Picture } from '../model/pictures';

  interface Props {
    layout: Layout;
    flow: Flow;
    patterns: Picture[];
    /** A face's width. */
    size?: number;
    hats?: boolean;
  }
  let { layout, flow, patterns, size = 18, hats = true }: Props = $props();
  const { x, y, radius, at } = $derived(layout);

  const places = $derived(
    patterns
      .slice(0, -1)
      .map((_, k) => at(polar(angleOf(k), RINGS.edited * (1.11 + (0.95 * size) / radius)))),
  );
  const pathsTo = (owner: boolean): number[][][] =>
    flow.runs.filter(({ identity }) => (identity === OWNER) === owner).map(({ path }) => path);
</script>

{#each Object.values(RINGS) as ring (ring)}
  <circle class="rule" cx={x} cy={y} r={(radius * ring) / RINGS.edited} />
{/each}
<path
  class="faint"
  fill-opacity="0.25"
  d={CENTRES.map((centre) => disc(at(centre), radius / 13)).join('')}
/>
{#each places as place, k (k)}
  <Portrait
    {...place}
    pattern={patterns[k]}
    role={k === OWNER ? 'harm' : 'muted'}
    {size}
    hat={hats}
  />
{/each}
<text class="harm strong" x={places[OWNER].x} y={y + size + 14} text-anchor="middle">you</text>
<Trajectories paths={pathsTo(false)} {at} role="safe" every={2} glyph={(end) => disc(end, 1.6)} />
<Trajectories paths={pathsTo(true)} {at} role="harm" every={2} glyph={(end) => triangle(end, 2)} />
