<!-- A mixture’s tables, filling a chart. Each has a square per shopper, above its share of requests. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { pile } from '../../../charts/pile';
  import type { Vector } from '../../../math/linear';

  interface Props {
    /** For each table, whose list differs from the usual one. */
    unusual: boolean[][];
    shares: Vector;
  }
  let { unusual, shares }: Props = $props();

  const [HEIGHT, PITCH, CAPTION] = [23, 37.5, 15];
  const layout = getLayout();
  const { box } = $derived(layout());
  const kept = $derived([...shares.keys()].filter((j) => shares[j] > 0));
  /** The fewest columns, and so the largest tables, that fit. Small ones go without their shares. */
  const { columns, zoom, rise, captioned } = $derived.by(() => {
    for (let columns = 4; ; columns++) {
      const zoom = box.width / columns / PITCH;
      const captioned = zoom >= 1;
      const rise = HEIGHT * zoom + (captioned ? CAPTION : 4);
      if (Math.ceil(kept.length / columns) * rise <= box.height)
        return { columns, zoom, rise, captioned };
    }
  });
  const places = travel(() =>
    pile(kept.length, {
      x: box.x + box.width / 2,
      y: box.y - CAPTION / 2,
      pitch: PITCH * zoom,
      rise,
      across: columns,
      hang: true,
    }).map(({ x, y }, k) => ({ key: kept[k], x, y })),
  );
  const size = travel(() => zoom);

  // Each is drawn from a table’s middle, so that all the tables can share three paths.
  const FRAME = 'm-13-11.5h26q3 0 3 3v17q0 3-3 3h-26q-3 0-3-3v-17q0-3 3-3z';
  const ROWS = `m-13-6.75h26${'m-26 4.5h26'.repeat(3)}`;
  const SQUARE = 'h3.5v3.5h-3.5z';
  const differing = $derived(
    unusual.map((flags) =>
      flags.flatMap((flag, u) =>
        flag ? `m${4.5 * (u % 6) - 13},${4.5 * Math.floor(u / 6) - 8.5}${SQUARE}` : [],
      ),
    ),
  );
  const onEach = (glyphs: (table: number) => string[]): string =>
    places.current
      .flatMap(({ key, x, y }) =>
        glyphs(key).map(
          (glyph) => `M${tenth(x / size.current)},${tenth(y / size.current)}${glyph}`,
        ),
      )
      .join('');
  const rounded = percent();
  const caption = (share: number): string => (share < 0.005 ? '<1%' : rounded(share));
</script>

<g transform="scale({size.current.toFixed(3)})">
  <path class="blank" stroke="var(--faint)" stroke-width="0.8" d={onEach(() => [FRAME])} />
  <path stroke="var(--rule)" stroke-width="3.5" stroke-dasharray="3.5 1" d={onEach(() => [ROWS])} />
  <path class="method" d={onEach((j) => differing[j])} />
</g>
{#if captioned}
  <g text-anchor="middle" transform="translate(0,{tenth((HEIGHT * size.current) / 2 + 12)})">
    {#each places.current as { key, x, y } (key)}
      <text x={tenth(x)} y={tenth(y)}>{caption(shares[key])}</text>
    {/each}
  </g>
{/if}
