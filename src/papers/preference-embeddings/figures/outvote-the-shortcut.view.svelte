<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import LossCard from '../marks/LossCard.svelte';
  import type definition from './outvote-the-shortcut.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { cards, curve, walled, endless } = $derived(figure.scene);
  const { best, least } = $derived(figure.shows('wall') ? walled : figure.scene);

  const PITCH = 37;
  /** A ball's radius short of 0, so that the ball rests at 0. */
  const WALL = -0.12;
  const single = $derived(Boolean(figure.shows('card')));
  const dealt = $derived(single ? cards.slice(0, 1) : cards);
</script>

{#snippet count()}<Show part="tricks"><Slider {...figure.bind('tricks')} /></Show>{/snippet}

<div class="panels">
  <Panel
    height={figure.shows('tricks') ? 280 : 320}
    controls={figure.shows('tricks') ? count : undefined}
    label="Cards above a chart of their loss against the weight on wording, with a ball at the lowest mean loss."
  >
    {#each dealt as [, wording], i (i)}
      <At x={single ? 84 : 22 + PITCH * i} y={single ? 32 : 22} scale={single ? 1.4 : 1}>
        <LossCard {curve} trick={wording < 0} />
      </At>
    {/each}
    <Show part="card">
      <At x={118} y={32}>
        <Card anchor="start" role="baseline" text={'stance +1, wording +1\nmargin = 1 + λ'} />
      </At>
    </Show>
    <Show part="deck">
      <Label x={6} y={53} anchor="start" strong role="baseline" text="ordinary: 1 + λ" />
      {#if !endless}<Label
          x={118}
          y={53}
          anchor="start"
          strong
          role="method"
          text="trick: 1 − λ"
        />{/if}
    </Show>
    <Chart x={[-1, 2]} y={[0, 0.7]} top={74} left={44} right={16} bottom={40}>
      <Axis side="left" ticks={[0, 0.3, 0.6]} label="loss" />
      <Axis side="bottom" ticks={[-1, 0, 1, 2]} label="weight on wording, λ" />
      <Line data={curve} x="lambda" y="ordinary" role="baseline" />
      {#if !endless}<Line data={curve} x="lambda" y="trick" role="method" />{/if}
      <Show part="wall">
        <Band x={[-1, WALL]} role="muted" opacity={0.3} />
        <Rule x={WALL} role="muted" width={3} />
        <Label x={-0.56} y={0.07} strong text={'s² cannot\ngo here'} />
      </Show>
      <Show part="ball">
        <Area data={curve} x="lambda" y="mean" opacity={0.08} />
        <Line data={curve} x="lambda" y="mean" width={4} />
        <At x={best} y={least} dy={-12} role="harm">
          <circle r="10" />
          <circle class="blank" cx="-3" cy="-3" r="2.5" fill-opacity="0.6" />
          {#if endless}<Arrow from={{ x: -54, y: -9 }} to={{ x: -16, y: -3 }} weight="line" />{/if}
          {#if endless}<Label dy={-22} dx={8} anchor="end" strong text="no bottom" />{/if}
        </At>
        {#if !endless}
          <Line
            data={[least, 0.08]}
            x={() => best}
            y={(loss) => loss}
            role="harm"
            dashed
            width={1.2}
          />
          <Label
            x={best}
            y={0}
            dy={-10}
            dx={figure.shows('wall') ? -6 : 0}
            anchor={figure.shows('wall') ? 'start' : 'middle'}
            strong
            role="harm"
            text="best {fixed(2)(best)}"
          />
        {/if}
        <Label
          x={curve[endless ? 10 : 24].lambda}
          y={curve[endless ? 10 : 24].mean}
          dx={4}
          dy={endless ? -10 : 16}
          strong
          text="mean"
        />
      </Show>
    </Chart>
  </Panel>
</div>
