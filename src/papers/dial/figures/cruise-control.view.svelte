<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cart from '../marks/Cart.svelte';
  import { ADAPTERS } from '../marks/knob';
  import KnobTrack from '../marks/KnobTrack.svelte';
  import { RETURN, RISE, TOP_SPEED } from '../model/cart';
  import type definition from './cruise-control.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { speeds, ordinary, trips, late } = $derived(scene);

  const TIME = { x: [0, 35], left: 38, right: 10 };
  const KEY = [{ name: 'wish', role: 'grab' }, ...ADAPTERS].map(({ name, role }) => ({
    name,
    role,
  }));
  const slowest = $derived(Math.min(0, speeds.film));
</script>

<div class="panels">
  <Show part="carts">
    <Panel
      height={280}
      label="Two carts on a road. The faster a cart goes, the further right it stands."
    >
      <Chart
        x={[slowest, TOP_SPEED]}
        y={scaleBand().domain(['film', 'dial'])}
        left={44}
        right={44}
        top={44}
        bottom={26}
      >
        {#each ADAPTERS as { key, name, role } (key)}
          <At y={key} dx={-44} role="faint"><path class="thin" stroke-width="3" d="M0,2h340" /></At>
          <At x={speeds[key]} y={key} {role}><Cart speed={speeds[key]} /></At>
          <Label
            x={speeds[key]}
            y={key}
            dy={-66}
            strong
            {role}
            text="{name}: {fixed(1)(speeds[key])}"
          />
        {/each}
      </Chart>
      <Label y={10} anchor="start" strong text="Speed" />
      <KnobTrack control={figure.bind('c')} />
    </Panel>
  </Show>

  <Show part="ordinary">
    <Panel height={280} label="Ten wished speeds in turn, and both carts following them.">
      <Legend items={KEY} y={10} />
      <Chart {...TIME} x={[0, 100]} y={[0, 4]} top={26} bottom={40}>
        <Axis side="left" grid ticks={[0, 1, 2, 3, 4]} label="speed" />
        <Axis side="bottom" ticks={[0, 30, 60, 90]} label="seconds" />
        <Line data={ordinary} x="time" y="wish" role="grab" dashed width={1.5} />
        {#each ADAPTERS as { key, role } (key)}<Line
            data={ordinary}
            x="time"
            y={key}
            {role}
            width={key === 'film' ? 4 : 1.5}
          />{/each}
      </Chart>
    </Panel>
  </Show>

  <Show part="high">
    <Panel
      height={280}
      label="The wish rises and returns. DIAL’s cart stays fast long afterwards, while its knob unwinds."
    >
      <Legend items={KEY} y={10} />
      <Chart {...TIME} y={[1, 5.4]} top={26} bottom={figure.shows('winding') ? 128 : 40}>
        <Axis side="left" grid ticks={[2, 3, 4, 5]} label="speed" />
        <Line data={trips.film} x="time" y="wish" role="grab" dashed width={1.5} />
        <Band x={[RETURN, RETURN + late.dial]} role="harm" opacity={0.12} />
        <Label
          x={RETURN}
          dx={6}
          dy={11}
          strong
          role="harm"
          text="DIAL is {fixed(1)(late.dial)} s late"
        />
        {#each ADAPTERS as { key, role } (key)}<Line
            data={trips[key]}
            x="time"
            y="v"
            {role}
          />{/each}
        <Grab {...figure.bind('wish')} x={(RISE + RETURN) / 2} />
      </Chart>
      <Chart {...TIME} y={[-2, 28]} top={164} bottom={40}>
        <Show part="winding">
          <Axis side="left" grid ticks={[0, 10, 20]} label="knob c" />
          <Rule x={RETURN} role="faint" dashed />
          {#each ADAPTERS as { key, role } (key)}<Line
              data={trips[key]}
              x="time"
              y="c"
              {role}
            />{/each}
        </Show>
        <Axis side="bottom" ticks={[0, 10, 20, 30]} label="seconds" />
      </Chart>
      {#snippet controls()}<Show part="clamp"><Switch {...figure.bind('clamp')} /></Show>{/snippet}
    </Panel>
  </Show>
</div>
