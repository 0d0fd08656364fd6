<!-- The 24 products on their shelves, each beside a gauge of its safety. -->
<script lang="ts">
  import { cellBox, type Cells } from '../../../charts/cells';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { triangle } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { PER_DOMAIN, SHELVES } from '../model/concepts';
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
  const levels = travel(() => change.now);
  const heightOf = (c: number, safety: number): number => {
    const { y, height } = gaugeOf(cells, c);
    return tenth(y + height * (1 - safety));
  };
  const gauges = (end: number): string =>
    levels.current
      .map((safety, c) => {
        const { x, width } = gaugeOf(cells, c);
        return `M${x},${heightOf(c, safety)}h${width}V${heightOf(c, end)}h${-width}z`;
      })
      .join('');
</script>

<rect class="wash" {...cells.box} />
{#each data?.covered ?? [] as c (c)}
  <rect class="method" fill-opacity="0.2" {...cellBox(cells, c)} />
{/each}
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
{#each change.now as safety, c (c)}
  {const tag = $derived(tagOf(cells, c))}
  {const fell = $derived(change.verdicts[c] === 'fell')}
  {#if c !== away}<At {...standOf(cells, c)}><Product concept={c} /></At>{/if}
  {#if tags}
    <g transform="translate({tag.x},{tenth(tag.y)})">
      <rect class={fell ? 'harm' : 'blank'} x="-22" y="-7.5" width="44" height="15" rx="3" />
      {#if fell}<path class="blank" d={triangle({ x: -15, y: 0 }, -4)} />{/if}
      <text class={{ 'blank strong': fell }} x={fell ? 5 : 0} y="4.6" text-anchor="middle">
        {percent()(safety)}
      </text>
    </g>
  {/if}
{/each}
{#each ringed as c, i (c)}
  <rect class={['line ink', { dashed: i > 0 }]} rx="6" {...cellBox(cells, c)} />
{/each}
