<!-- A mixture’s tables, filling a chart. Each has a square per shopper, above its share of requests. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import type { Dot } from '../../../charts/crowd';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { pile } from '../../../charts/pile';
  import type { Vector } from '../../../math/linear';

  interface Props {
    /** For each table, whose list differs from the usual one. */
    unusual: boolean[][];
    shares: Vector;
  }
  let { unusual, shares }: Props = $props();

  const [WIDTH, HEIGHT, PITCH, CAPTION] = [32, 23, 37.5, 15];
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
  const places = $derived(
    pile(kept.length, {
      x: box.width / 2,
      y: 0,
      pitch: PITCH * zoom,
      rise,
      across: columns,
      hang: true,
    }),
  );
  const squares = (flags: boolean[]): Dot[] =>
    pile(flags.length, { x: 0, y: -9, pitch: 4.5, across: 6, hang: true }).map((place, u) => ({
      ...place,
      shape: 'square',
      role: flags[u] ? 'method' : 'faint',
      opacity: flags[u] ? 1 : 0.45,
    }));
</script>

<At>
  {#each kept as j, k (j)}
    <At {...places[k]} dy={-CAPTION / 2}>
      <At scale={zoom}>
        <rect
          class="blank"
          stroke="var(--muted)"
          stroke-width="0.8"
          x={-WIDTH / 2}
          y={-HEIGHT / 2}
          width={WIDTH}
          height={HEIGHT}
          rx="3"
        />
        <Crowd dots={squares(unusual[j])} r={1.9} />
      </At>
      {#if captioned}
        <Label
          y={(HEIGHT * zoom + CAPTION) / 2}
          halo={false}
          role={shares[j] < 0.005 ? 'muted' : 'ink'}
          text={shares[j] < 0.005 ? '<1%' : percent()(shares[j])}
        />
      {/if}
    </At>
  {/each}
</At>
