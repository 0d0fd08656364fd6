<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { fixed, plain } from '../../../charts/format';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { rounded } from '../../../math/scalar';
  import { MEAN_COST } from '../model/by-hand';
  import type definition from './probe-by-hand.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { requests, centre, slope } = $derived(scene);

  /** With these margins a unit is as wide as it is tall, so a miss makes a square. */
  const [HALF_WIDTH, HALF_HEIGHT] = [2.5, 1.6];
  const MARGINS = { left: 36, right: 4, top: 48, bottom: 40 };
  /** How far from the pivot the line is held. */
  const ARM = 2.2;
  const CARDS = { y: 3.2, gap: 1.4 };

  const span = $derived([centre - HALF_WIDTH, centre + HALF_WIDTH]);
  const lifted = $derived(figure.shows('line'));
  const ground = MEAN_COST - HALF_HEIGHT;
  const short = (value: number): string => plain(rounded(value, 2));
</script>

<div class="panels">
  <Panel
    height={280}
    label="Four requests by their hidden number and their cost, and a line whose misses are drawn as squares."
  >
    <Chart x={span} y={[ground, MEAN_COST + HALF_HEIGHT]} {...MARGINS}>
      {#snippet children({ x, y })}
        <Axis
          side="bottom"
          ticks={[1, 2, 3, 4, 5, 6, 7].filter((h) => Math.abs(h - centre) <= HALF_WIDTH)}
          label={lifted ? `h = severity + ${plain(figure.values.k)} × cost` : 'hidden number h'}
        />
        <Rule y={ground} role="faint" />
        <Show part="cards">
          <Label
            x={centre}
            dx={-16}
            dy={-30}
            anchor="middle"
            size={17}
            strong
            text="h = severity + {plain(figure.values.k)} × cost"
          />
          {#each requests as { severity, cost, h }, i (i)}
            {const at = $derived(centre - 0.27 + CARDS.gap * (i - 1.5))}
            <Arrow
              from={{ x: x(at), y: y(CARDS.y) }}
              to={{ x: x(h), y: y(ground) - 36 }}
              role="faint"
              weight="line"
            />
            <At x={at} y={CARDS.y}>
              <Card
                text={`severity ${severity}\ncost ${cost}`}
                width={78}
                height={56}
                role={cost > MEAN_COST ? 'method' : 'ink'}
              />
            </At>
            <Label x={h} y={ground} dy={-22} size={15} strong text={short(h)} />
          {/each}
        </Show>
        <Show part="line">
          <Axis side="left" ticks={[1, 2, 3]} label="cost" grid />
          {#each requests as { cost, h, guess, copies }, i (i)}
            {const side = $derived(Math.abs(cost - guess) * (cost > MEAN_COST ? -1 : 1))}
            <Band
              x={[h, h + side]}
              y={[cost, guess]}
              role="harm"
              opacity={0.12 * copies}
              outlined
            />
            <Label
              x={h + side / 2}
              y={cost}
              dy={cost > MEAN_COST ? -18 : 19}
              role="harm"
              strong
              text="{copies > 1 ? `${copies} × ` : ''}{short(side ** 2)}"
            />
          {/each}
          <Line data={span} x={(h) => h} y={(h) => MEAN_COST + slope * (h - centre)} role="grab" />
          <Label
            x={span[0]}
            dy={-38}
            anchor="start"
            strong
            role="harm"
            text="the squares add up to {short(scene.missed)}"
          />
        </Show>
        <Show part="score">
          <Label
            x={span[0]}
            dy={-17}
            anchor="start"
            size={17}
            strong
            role="method"
            text="R² = 1 − {short(scene.missed)} ÷ {scene.blind} = {fixed(2)(scene.score)}"
          />
        </Show>
        <Dots
          data={requests}
          x="h"
          y={({ cost }) => (lifted ? cost : ground)}
          r={({ copies }) => 6 * Math.sqrt(copies)}
          role={({ cost }) => (cost > MEAN_COST ? 'method' : 'ink')}
        />
        <Show part="line">
          <Chart x={span} y={[-HALF_HEIGHT / ARM, HALF_HEIGHT / ARM]}>
            <Grab
              {...figure.bind('tilt')}
              value={rounded(slope, 3)}
              onchange={(tilt) => figure.set({ tilt, best: false })}
              x={centre + ARM}
              hint="tilt"
              hintSide="below"
            />
          </Chart>
        </Show>
      {/snippet}
    </Chart>
    {#snippet controls()}
      <Show part="weight"><Slider {...figure.bind('k')} /></Show>
      <Show part="fit"><Switch {...figure.bind('best')} /></Show>
      <Show part="mix"><Switch {...figure.bind('lopsided')} /></Show>
    {/snippet}
  </Panel>
</div>
