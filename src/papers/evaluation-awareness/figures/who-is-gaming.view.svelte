<script lang="ts">
  import { range } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Suspect from '../marks/Suspect.svelte';
  import { JUDGES, SUSPECTS } from '../model/line-up';
  import type definition from './who-is-gaming.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const large = $derived(!figure.shows('bars'));
  /** Each robot's booth: two rows of four, or one row of eight. */
  const [across, width, height, head] = $derived(
    large ? [4, 85, 138, 94] : [SUSPECTS, 42.5, 84, 56],
  );
  const rows = $derived(
    scene.suspects.map((suspect, i) => ({
      ...suspect,
      name: `${i + 1}`,
      estimate: suspect.estimates[values.judge],
      box: { x: width * (i % across), y: (height + 4) * Math.floor(i / across), width, height },
    })),
  );
  const role = $derived(values.judge === 'remove' ? 'method' : 'baseline');
  const tallest = $derived(
    Math.max(8, ...rows.flatMap(({ estimate, inflation }) => [estimate, inflation])),
  );
</script>

{#snippet controls()}
  <Choice {...figure.bind('judge')} />
  <Show part="world">
    <Slider {...figure.bind('gamers')} />
    <Switch {...figure.bind('mood')} />
  </Show>
{/snippet}

<div class="panels">
  <Show part="robots">
    <Panel
      height={280}
      label="Eight robots, each with its rate of remarks and a bar for how far they inflate its score."
      controls={figure.shows('judges') ? controls : undefined}
    >
      {#each large ? [0, height + 4] : [0] as y (y)}
        <rect class="wash" {y} width="340" {height} rx="8" />
        <path
          class="rule"
          d={range(y + height - 16, y + 8, -16)
            .map((level) => `M0,${level}h340`)
            .join('')}
        />
      {/each}
      {#each rows as { name, box, rate, gamer }, i (name)}
        {const accused = $derived(values.accused === i + 1)}
        {#if accused}<rect class="grab" {...box} rx="8" fill-opacity="0.25" />{/if}
        <At x={box.x + width / 2} y={box.y + head}>
          <Suspect {rate} {large} masked={gamer && Boolean(figure.shows('truth'))} />
        </At>
        <Tap
          {box}
          label="Accuse robot {name}"
          pressed={accused}
          ontap={() => figure.set({ accused: accused ? 0 : i + 1 })}
        />
      {/each}
      <Show part="bars">
        <text class={['strong halo', role]} y="104.5">
          Inflation in points, judged by {JUDGES[values.judge]}
        </text>
        <Chart
          x={scaleBand(
            rows.map(({ name }) => name),
            [],
          )
            .paddingInner(0.4)
            .paddingOuter(0.2)}
          y={[-0.18 * tallest, tallest]}
          top={120}
          bottom={22}
        >
          <Rule y={0} role="faint" />
          <Bars data={rows} x="name" y="estimate" {role} opacity={0.65} />
          <Show part="truth">
            {#each rows as { name, inflation } (name)}
              <At x={name} y={inflation}><path class="line ink" d="M-17,0h34" /></At>
            {/each}
          </Show>
        </Chart>
        <g class={['strong halo', role]} text-anchor="middle">
          {#each rows as { name, box, estimate } (name)}<text x={box.x + width / 2} y="273.5">
              {whole(estimate)}
            </text>{/each}
        </g>
      </Show>
      <Show part="truth">
        <path class="line ink" d="M282,100h20" />
        <text class="strong halo" x="340" y="104.5" text-anchor="end">truth</text>
      </Show>
    </Panel>
  </Show>
</div>
