<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import { fixed, plain } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Round from '../marks/Round.svelte';
  import Worth from '../marks/Worth.svelte';
  import type definition from './two-prices.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const plane = { x: ([cafe]: number[]) => cafe, y: ([, florist]: number[]) => florist };
  const two = fixed(2);
  const roomy = $derived(!figure.shows('plane') && !figure.shows('worth'));
  const sorted = $derived(scene.move === 'sort' || scene.move === 'blend');
  const working = $derived.by(() => {
    const { t, move, impact, prices, visits, blended, relevance, shown } = scene;
    const column = (i: number, keep: (u: number) => boolean = () => true): string =>
      relevance.flatMap((row, u) => (keep(u) ? plain(row[i]) : [])).join(' + ');
    return {
      start: `café: (${column(0)}) ÷ 2 = ${two(impact[0])}`,
      price: `café: 1 ÷ (2 × ${two(impact[0])}) = ${two(prices[0])}`,
      sort: `v = (${[0, 1].map((i) => column(i, (u) => shown[u] === i)).join(',  ')})`,
      blend: `florist: ${two(impact[1])} + 2/${t + 3} × (${plain(visits[1])} − ${two(impact[1])}) = ${two(blended[1])}`,
    }[move];
  });
  const gap = $derived(
    `gap: ${scene.prices.map((price, i) => `${two(price)} × ${plain(scene.visits[i])}`).join(' + ')} − 1 = ${two(scene.gap)}`,
  );

  /** Picks last through their own round's sort and blend. */
  const goTo = (step: number): void =>
    figure.set(step % 3 === 1 ? { step, picks: '000' } : { step });
</script>

<div class="panels">
  <Show part="sums">
    <Panel
      height={280}
      label="A round of the solver for two shops: their visits, their prices, each shopper’s scores, and the visits that sorting brings."
    >
      <Chart right={roomy ? 8 : 150} top={2} bottom={38}><Round {figure} {roomy} /></Chart>
      <Show part="plane">
        <Chart x={[0.7, 1.5]} y={[0.25, 0.65]} left={226} right={6} top={28} bottom={76}>
          <Label dx={-24} dy={-16} anchor="start" role="muted" text="florist’s visits" />
          <Axis side="left" grid ticks={[0.3, 0.4, 0.5, 0.6]} />
          <Axis side="bottom" ticks={[0.8, 1, 1.4]} label="café’s visits" />
          <Line data={scene.trail} {...plane} role="faint" width={1.5} />
          <Dots data={scene.trail.slice(0, 1)} {...plane} role="faint" r={3} />
          {#if sorted}
            <Line data={[scene.now, scene.visits]} {...plane} role="safe" width={1.5} dashed />
            <Dots data={[scene.visits]} {...plane} role="safe" shape="square" r={5.5} />
            <Label x={scene.visits[0]} y={scene.visits[1]} dy={-14} strong role="safe" text="v" />
          {/if}
          <Dots data={[scene.now]} {...plane} r={5.5} />
          <g font-family="serif" font-style="italic">
            <Label x={scene.now[0]} y={scene.now[1]} dx={10} dy={-4} size={16} strong text="I" />
          </g>
        </Chart>
      </Show>
      <Show part="worth"><Chart left={206} right={2} bottom={40}><Worth {...scene} /></Chart></Show>
      <Label
        x={170}
        y={263}
        size={15}
        text={figure.shows('proof') && scene.move === 'sort' ? gap : working}
      />
      {#snippet controls()}
        <Show part="player">
          <Scrubber {...figure.bind('step')} onchange={goTo} seconds={20} />
        </Show>
      {/snippet}
    </Panel>
  </Show>
</div>
