<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Sign from '../marks/Sign.svelte';
  import Street from '../marks/Street.svelte';
  import TasteMap from '../marks/TasteMap.svelte';
  import { FROM, TO } from '../model/regions';
  import { SHOPS } from '../model/town';
  import { shortOf } from '../model/welfare';
  import type definition from './unseen-crowd.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { shops, prices, regions, crowd } = $derived(scene);

  const CROWD_CENTRE = 0.5;
  const POLICIES = [
    { policy: 'deck', name: 'the deck', role: 'method' },
    { policy: 'merit', name: 'price = 1 ÷ merit', role: 'baseline' },
    { policy: 'shuffle', name: 'a shuffle', role: 'baseline' },
    { policy: 'relevance', name: 'no prices', role: 'baseline' },
  ] as const;
  const kept = $derived(scene.scores[values.priced ? 'deck' : 'relevance']);
</script>

<div class="panels">
  <Show part="map">
    <Panel
      height={280}
      label="A newcomer’s list, above a map of tastes that is divided into a region for each shop that tops the list there. With prices, small shops win regions of their own."
    >
      <Chart x={[-0.5, 2.5]} left={3} right={3}>
        {#each scene.list as { shop, lifted }, k (shop)}
          <At x={k} dy={14} role={lifted ? 'method' : 'ink'}>
            <Card text="" width={108} role={lifted ? 'method' : 'ink'} />
            <text x="-50" y="4.5">{k + 1}</text>
            <Sign {shop} x={-30} />
            <text x="-19" y="4.5">{SHOPS[shop]}</text>
          </At>
        {/each}
      </Chart>
      <Chart x={[FROM[0], TO[0]]} y={[FROM[1], TO[1]]} left={5} right={5} top={32}>
        {#snippet children({ x, y, box })}
          <TasteMap {shops} {prices} {regions} {crowd} shift={values.shift} />
          <Show part="crowd">
            <At x={TO[0]} dx={-4} dy={17}>
              <Card
                anchor="end"
                strong
                role={kept > 0.9 ? 'method' : 'harm'}
                text="{percent(1)(kept)} of the best welfare"
              />
            </At>
          </Show>
          <PointHandle
            {...figure.bind('newcomer')}
            x={x(values.newcomer[0])}
            y={y(values.newcomer[1])}
            valueAt={(point) => [x.invert(point.x), y.invert(point.y)]}
            track={box}
            hint="newcomer"
            hintSide="below"
          >
            <Person role="halo" size={16} />
          </PointHandle>
          <Show part="move">
            <Chart x={[FROM[0] - CROWD_CENTRE, TO[0] - CROWD_CENTRE]} bottom={22}>
              <Line data={[0, 0.4]} x={(shift) => shift} y={() => 0} role="grab" />
              <Grab {...figure.bind('shift')} y={0} />
              <Label x={0} y={0} dx={-14} strong role="grab" text="move the crowd" />
            </Chart>
          </Show>
        {/snippet}
      </Chart>
      {#snippet controls()}
        <Show part="prices"><Switch {...figure.bind('priced')} /></Show>
        <Show part="refit"><Switch {...figure.bind('refit')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="scores">
    <Panel
      height={312}
      title="Visits per 100 strangers, {values.priced ? 'from the deck' : 'with no prices'}"
      label="Queues of strangers at the eight shops. Below, bars compare the welfare under the deck, a simple rule, a shuffle and no prices."
    >
      <Street y={26} depth={100} visits={scene.visits} due={scene.shuffled} />
      {#if shortOf(scene.visits, scene.shuffled).includes(true)}
        <Legend
          y={180}
          items={[
            {
              name: 'would come if lists were shuffled',
              role: 'harm',
              shape: 'person',
              r: 5,
              hollow: true,
            },
          ]}
        />
      {/if}
      <Label y={205} anchor="start" strong text="Welfare, as a share of the best possible" />
      <Chart
        x={[0, 1.01]}
        y={scaleBand()
          .domain(POLICIES.map(({ name }) => name))
          .padding(0.25)}
        left={108}
        right={50}
        top={214}
      >
        <Axis side="left" />
        <Bars
          data={[...POLICIES]}
          x={({ policy }) => scene.scores[policy]}
          y="name"
          role={({ role }) => role}
          label={({ policy }) => percent(1)(scene.scores[policy])}
        />
      </Chart>
      {#snippet controls()}<Slider {...figure.bind('known')} />{/snippet}
    </Panel>
  </Show>
</div>
