<!-- The distance between every two circuits, sorted by group, with a handle that picks a row. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { ComponentProps } from 'svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { clamp } from '../../../math/scalar';

  interface Props {
    distances: number[][];
    groups: number[];
    /** Each group's name, line by line. */
    names: string[][];
    /** Picks a sentence, counting from 1. */
    control: Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'>;
  }
  let { distances, groups, names, control }: Props = $props();

  const [LEFT, TOP, SIZE, SHADES] = [62, 28, 246, 5];
  const cell = $derived(SIZE / groups.length);
  const block = $derived(SIZE / names.length);
  const order = $derived(range(groups.length).sort((a, b) => groups[a] - groups[b] || a - b));
  const picked = $derived(TOP + cell * order.indexOf(control.value - 1));

  /** One path for each shade, made of horizontal runs. */
  const paths = $derived.by(() => {
    const runs = range(SHADES + 1).map(() => '');
    order.forEach((i, y) => {
      const shades = order.map((j) => Math.round(SHADES * (1 - distances[i][j])));
      let start = 0;
      shades.forEach((shade, x) => {
        if (shade === shades[x + 1]) return;
        runs[shade] += `M${start} ${y}h${x + 1 - start}`;
        start = x + 1;
      });
    });
    return runs.slice(1);
  });
  const opacity = (shade: number): number => Math.round(100 * (shade / SHADES) ** 1.5) / 100;
</script>

<g transform="translate({LEFT},{TOP + cell / 2}) scale({cell})" shape-rendering="crispEdges">
  {#each paths as d, i (i)}<path class="thin method" opacity={opacity(i + 1)} {d} />{/each}
</g>
<rect class="rule" x={LEFT} y={TOP} width={SIZE} height={SIZE} />
{#each names as lines, g (g)}
  <rect class="thin ink" x={LEFT + g * block} y={TOP + g * block} width={block} height={block} />
  {#each lines as line, i (i)}
    <text
      x={LEFT - 6}
      y={TOP + (g + 0.5) * block + 12 + 15 * (i - lines.length / 2)}
      text-anchor="end"
    >
      {line}
    </text>
  {/each}
{/each}
<rect class="thin grab" stroke-width="1.5" x={LEFT} y={picked} width={SIZE} height={cell} />
<Handle
  {...control}
  x={318}
  hint="pick"
  hintSide="below"
  y={picked + cell / 2}
  track={{ x: LEFT, y: TOP, width: 340 - LEFT, height: SIZE }}
  valueAt={({ y }) => 1 + order[clamp(Math.floor((y - TOP) / cell), 0, order.length - 1)]}
/>
<text class="muted" x="146" y="294" text-anchor="end">nothing shared</text>
{#each range(SHADES + 1) as shade (shade)}
  <rect
    class="method"
    opacity={opacity(shade)}
    x={152 + 14 * shade}
    y="284"
    width="14"
    height="12"
  />
{/each}
<rect class="rule" x="152" y="284" width="84" height="12" />
<text class="muted" x="242" y="294">same circuit</text>
