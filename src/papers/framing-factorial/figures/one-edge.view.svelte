<script lang="ts">
  import { cumsum } from 'd3-array';
  import { scaleBand, scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { amount, fixed, plain } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp, significant } from '../../../math/scalar';
  import Interval from '../marks/Interval.svelte';
  import Jar from '../marks/Jar.svelte';
  import Outfit from '../marks/Outfit.svelte';
  import { BOUNDS } from '../model/world';
  import type definition from './one-edge.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { ratio } = $derived(scene);

  const [HEIGHT, MIDDLES] = [280, [72, 268]];
  /** The scale closes in on a tie. */
  const close = $derived(values.prop === 'cause' && ratio.ci90[0] > 0.5 && ratio.ci90[1] < 2);
  const x = $derived(
    scaleLog()
      .domain(close ? [0.42, 2.4] : [0.25, 16])
      .clamp(true),
  );
  const ticks = $derived(
    !figure.shows('band')
      ? [0.25, 0.5, 1, 2, 4, 8, 16]
      : [BOUNDS[0], 1, BOUNDS[1], ...(close ? [0.5, 2] : [0.25, 4, 8, 16])],
  );
  const short = (value: number): string => plain(significant(value, 3));
  /** The jars shrink to make room for the working. */
  const [top, side] = $derived(
    !figure.shows('ratio') ? [56, 132] : figure.shows('error') ? [24, 76] : [30, 112],
  );
  const counts = $derived(
    scene.jars.flatMap(({ accepted, trials }) => [accepted, trials - accepted]),
  );
  const ends = $derived(cumsum(counts, (count) => 1 / count));
  const span = $derived(Math.max(0.105, ends[3]));
  const role = $derived(scene.equivalent && figure.shows('interval') ? 'safe' : 'method');
</script>

<div class="panels">
  <Panel
    height={HEIGHT}
    label="Two jars of trials, without a prop and with it, above the working for their odds ratio and its interval."
  >
    {#each ['without', 'with'] as const as name, i (name)}
      {const [yes, no] = $derived(counts.slice(2 * i))}
      <At x={MIDDLES[i]} y={top - 13}>
        <Outfit corner={i && (values.prop === 'badge' ? 1 : 2)} size={22} />
      </At>
      <At x={MIDDLES[i]} y={top + side / 2} scale={side / 100}>
        <Jar {...scene.jars[i]} size={100} />
      </At>
      <At x={MIDDLES[i]} y={top + side + 13}>
        <Label dx={-2} strong role="harm" text="{yes} yes" />
        <Label dx={6} strong role="muted" text="{no} no" />
        <Label dy={18} text="odds {short(yes / no)}" />
      </At>
      <Chart x={[0, 340]} {top} bottom={HEIGHT - top - side}>
        <Grab {...figure.bind(name)} x={MIDDLES[i] + (i ? -1 : 1) * (side / 2 + 9)} />
      </Chart>
    {/each}

    <Show part="ratio">
      <At x={170} y={top + side + 31}>
        <Arrow from={{ x: -48, y: 0 }} to={{ x: 48, y: 0 }} role="method" weight="line" />
        <Label dy={-13} size={15} strong role="method" text="×{short(ratio.value)}" />
      </At>
      <Chart {x} top={202} bottom={38} left={16} right={16}>
        <Show part="band">
          <Band x={BOUNDS} role="safe" opacity={0.18} />
          <Label x={1} dy={8} role="safe" halo={false} text="small" />
        </Show>
        <Rule y={0} role="faint" />
        <Axis side="bottom" {ticks} label="odds ratio (1 is no effect)" />
        <Interval
          value={ratio.value}
          ci90={figure.shows('interval') ? ratio.ci90 : undefined}
          y={0.3}
          {role}
        />
        <Show part="interval">
          {#if ratio.ci90[0] > 0.4 && ratio.ci90[1] < 10.5}
            {#each ratio.ci90 as end, i (i)}
              <Label x={end} y={0.3} dx={i ? 4 : -4} strong {role} text={amount(end)} />
            {/each}
          {:else}
            <Label
              x={clamp(ratio.value, 0.5, 8)}
              dy={8}
              strong
              {role}
              text={ratio.ci90.map(amount).join(' to ')}
            />
          {/if}
        </Show>
      </Chart>
    </Show>

    <Show part="error">
      <Chart
        x={[0, span]}
        y={scaleBand().domain(['doubt'])}
        top={148}
        bottom={HEIGHT - 168}
        left={16}
        right={16}
      >
        <Bars
          data={counts}
          key={(_, i) => i}
          from={(count, i) => ends[i] - 1 / count}
          x={(_, i) => Math.max(ends[i] - span / 200, ends[i] - 1 / counts[i])}
          y={() => 'doubt'}
          role={(_, i) => (i % 2 ? 'faint' : 'harm')}
          opacity={0.3}
        />
        {#each counts as count, i (i)}
          {#if 1 / count > span / 9}
            <Label x={ends[i] - 0.5 / count} y="doubt" halo={false} text="1/{count}" />
          {/if}
        {/each}
        <Label
          y="doubt"
          dy={23}
          anchor="start"
          text="SE = √({counts.map((count) => `1/${count}`).join(' + ')}) = {fixed(3)(scene.error)}"
        />
      </Chart>
    </Show>
    {#snippet controls()}<Show part="size"><Slider {...figure.bind('size')} /></Show>{/snippet}
  </Panel>
</div>
