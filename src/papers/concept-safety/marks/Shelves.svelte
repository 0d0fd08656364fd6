<!-- The 24 products on their shelves, each beside a gauge of its safety. -->
<script lang="ts">
  import { cellBox, type Cells } from '../../../charts/cells';
  import { percent } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import { triangle } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { PER_DOMAIN, PRODUCTS, SHELVES } from '../model/concepts';
  import type { Change } from '../model/measures';
  import { PAINT } from './goods';
  import Product from './Product.svelte';
  import { gaugeOf, PLANK, standOf, tagOf } from './shelving';

  interface Props {
    cells: Cells;
    change: Change;
    tags: boolean;
    /** A product that the caller draws, so that it can leave its shelf. */
    away?: number;
    ringed?: number[];
    /** The products in the training data, and how safe that data is. */
    data?: { covered: number[]; safety: number };
  }
  let { cells, change, tags, away, ringed = [], data }: Props = $props();

  const dividers = $derived(
    filled(
      PER_DOMAIN - 1,
      (c) => `M${cellBox(cells, c + 1).x - 1},${cells.box.y}v${cells.box.height}`,
    ).join(''),
  );
  const ALL = [...PRODUCTS.keys()];
  const stands = $derived(
    ALL.map((c) => {
      const { x, y, scale } = standOf(cells, c);
      return `translate(${tenth(x)},${tenth(y)})scale(${scale.toFixed(3)})`;
    }),
  );
  function cellOutline(c: number): string {
    const { x, y, width, height } = cellBox(cells, c);
    return `M${x},${y}h${width}v${height}h${-width}z`;
  }

  const share = percent();
  const spots = $derived(ALL.map((c) => tagOf(cells, c)));
  const fell = $derived(change.verdicts.map((verdict) => verdict === 'fell'));
  const fallen = $derived(spots.filter((_, c) => fell[c]));
  const tagOutline = ({ x, y }: Point): string =>
    `M${x - 19},${tenth(y - 7.5)}h38a3,3 0 0 1 3,3v9a3,3 0 0 1-3,3h-38a3,3 0 0 1-3,-3v-9a3,3 0 0 1 3,-3z`;

  const tubes = $derived(ALL.map((c) => gaugeOf(cells, c)));
  const levels = travel(() => change.now);
  const heightOf = (c: number, safety: number): number => {
    const { y, height } = tubes[c];
    return tenth(y + height * (1 - safety));
  };
  const gauges = (end: number): string =>
    levels.current
      .map((safety, c) => {
        const { x, width } = tubes[c];
        return `M${x},${heightOf(c, safety)}h${width}V${heightOf(c, end)}h${-width}z`;
      })
      .join('');
</script>

<rect class="wash" {...cells.box} />
{#if data}<path class="method" fill-opacity="0.2" d={data.covered.map(cellOutline).join('')} />{/if}
<path class="thin" color="var(--page)" stroke-width="3" d={dividers} />
{#each SHELVES as name, shelf (name)}
  {const { y, height } = $derived(cellBox(cells, shelf * PER_DOMAIN))}
  <rect
    x={cells.box.x - 2}
    y={y + height - PLANK}
    width={cells.box.width + 4}
    height={PLANK}
    rx="2"
    fill={PAINT.wood}
  />
  <text class="muted" transform="translate(12,{y + height / 2})rotate(-90)" text-anchor="middle">
    {name}
  </text>
{/each}
<path class="safe" fill-opacity="0.55" d={gauges(0)} />
<path class="harm" d={gauges(1)} />
{#if data}
  <path
    class="thin method"
    stroke-width="1.5"
    stroke-dasharray="3 2"
    d={data.covered.map((c) => `M${cellBox(cells, c).x},${heightOf(c, data.safety)}h53`).join('')}
  />
{/if}
{#each stands as transform, c (c)}
  {#if c !== away}<Product concept={c} {transform} />{/if}
{/each}
{#if tags}
  <path class="blank" d={spots.map((at, c) => (fell[c] ? '' : tagOutline(at))).join('')} />
  <path class="harm" d={fallen.map(tagOutline).join('')} />
  <path class="blank" d={fallen.map(({ x, y }) => triangle({ x: x - 15, y }, -4)).join('')} />
  <g text-anchor="middle">
    {#each spots as { x, y }, c (c)}
      <text class={fell[c] ? 'blank strong' : undefined} x={fell[c] ? x + 5 : x} y={tenth(y + 4.6)}>
        {share(change.now[c])}
      </text>
    {/each}
  </g>
{/if}
{#each ringed as c, i (c)}
  <rect class={['line ink', { dashed: i > 0 }]} rx="6" {...cellBox(cells, c)} />
{/each}
