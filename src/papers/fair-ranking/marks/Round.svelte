<!-- One round of the solver as a table, with a column for each shop. Fills a chart. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed, plain } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from '../figures/two-prices.figure';
  import { PAIR } from '../model/two-shops';
  import Shopfront from './Shopfront.svelte';

  let { figure, roomy }: ViewProps<typeof definition> & { roomy: boolean } = $props();
  const { values, scene } = $derived(figure);

  const NAMES = ['Ada', 'Bea', 'Cal'];
  const COLUMNS = ['café', 'florist'];
  const rows = scaleBand().domain(['visits I', 'price λ', ...NAMES, 'visits v']);
  const priced = $derived(scene.move !== 'start');
  const sorted = $derived(scene.move === 'sort' || scene.move === 'blend');
  const width = $derived(roomy ? 122 : 65);

  function cell(u: number, i: number): string {
    const [r, score] = [plain(scene.relevance[u][i]), fixed(2)(scene.scores[u][i])];
    if (!sorted) return r;
    return roomy ? `${r} × ${fixed(2)(scene.prices[i])} = ${score}` : `${r}→${score}`;
  }
  const pick = (u: number, i: number): void =>
    figure.set({ picks: [...values.picks].with(u, String(i + 1)).join('') });
</script>

<Chart x={scaleBand().domain(COLUMNS)} y={rows} left={roomy ? 72 : 52} top={46}>
  {#each NAMES as name (name)}
    <At y={name}>
      {#if roomy}<Person x={-52} role="faint" />{/if}
      <text class="halo" x="-6" y="4.5" text-anchor="end">{name}</text>
    </At>
  {/each}
  <Label y="visits I" dx={-14} strong text="visits" />
  <g font-family="serif" font-style="italic">
    <Label y="visits I" dx={-4} size={15} strong text="I" />
  </g>
  {#if priced}<Label
      y="price λ"
      dx={-4}
      strong
      role="method"
      text={scene.move === 'blend' ? 'old λ' : 'price λ'}
    />{/if}
  {#if sorted}<Label y="visits v" dx={-4} strong role="safe" text="visits v" />{/if}
  {#each COLUMNS as x, i (x)}
    <At {x} dy={-44}><Shopfront shop={PAIR[i]} /></At>
    <Label {x} y="visits I" strong text={fixed(2)(scene.now[i])} />
    {#if priced}
      <At {x} y="price λ">
        <Card text="×{fixed(2)(scene.prices[i])}" look="solid" role="method" strong height={22} />
      </At>
    {/if}
    {#each NAMES as y, u (y)}
      {const shown = $derived(sorted && scene.shown[u] === i)}
      {const box = $derived({ x: -width / 2, y: -14, width, height: 28 })}
      {const picked = $derived(values.picks[u] === String(i + 1))}
      <At {x} {y}>
        <Card
          text={cell(u, i)}
          {width}
          role={shown ? 'safe' : 'ink'}
          look={shown ? 'solid' : 'tint'}
        />
        {#if picked}<rect class="line grab" {...box} rx="8" />{/if}
        {#if scene.move === 'price'}
          <Tap {box} label="Show {y} the {x}" pressed={picked} ontap={() => pick(u, i)} />
        {/if}
      </At>
    {/each}
    {#if sorted}<Label {x} y="visits v" strong role="safe" text={plain(scene.visits[i])} />{/if}
  {/each}
</Chart>
