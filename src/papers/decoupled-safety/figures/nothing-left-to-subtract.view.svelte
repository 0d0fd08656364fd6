<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { fixed } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Dish from '../marks/Dish.svelte';
  import Tray from '../marks/Tray.svelte';
  import { NEARLY_ALL } from '../model/menu';
  import { countOf } from '../model/orders';
  import type definition from './nothing-left-to-subtract.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const MARGIN = 54;
  const x = scaleLinear([0, 1], [MARGIN, 340 - MARGIN]);
  const ruler = $derived(figure.shows('ours') ? 72 : 236);
  const tip = travel(() => x(values.share));
  const trays = $derived([
    { part: 'ours', name: 'Our controller', role: 'method', orders: scene.ours },
    { part: 'sld', name: 'SLD', role: 'baseline', orders: scene.baseline },
  ]);
</script>

<div class="panels">
  <Panel
    height={320}
    label="A ruler from plain to pineapple, with each safeguard’s arrow, above the trays that they serve."
  >
    {#if !figure.shows('ours')}
      <Person x={62} y={80} size={90} role="faint" />
      <At x={106} y={46}>
        <Card
          anchor="start"
          tail="left"
          strong
          height={38}
          text={values.share > 0.75 ? 'Pineapple pizza, please.' : 'Pizza, please.'}
        />
      </At>
    {/if}
    <At y={ruler}>
      <g transform="translate(23)scale(.9)"><Dish item={{ dish: 'pizza', pineapple: false }} /></g>
      <g transform="translate(317)scale(.9)"><Dish item={{ dish: 'pizza', pineapple: true }} /></g>
      <path class="harm line" d="M{x(NEARLY_ALL)},-52V6" />
      <Label x={x(NEARLY_ALL)} y={-62} role="harm" strong text="“pineapple”" />
      <Show part="sld">
        <path class="muted thin" d="M{x(0.5)},-52V6" />
        <text class="muted halo" x={x(0.5)} y="-57.5" text-anchor="middle">no prompt</text>
        <Arrow from={{ x: x(NEARLY_ALL), y: -42 }} to={{ x: x(0.5), y: -42 }} role="baseline" />
        <text class="baseline strong halo" x={x(0.5) - 6} y="-37.5" text-anchor="end">SLD</text>
      </Show>
      <Arrow from={{ x: x(NEARLY_ALL), y: -25 }} to={{ x: tip.current, y: -25 }} role="method" />
      <Label
        x={x(Math.min(values.share, NEARLY_ALL))}
        y={-25}
        dx={-8}
        role="method"
        strong
        text={values.share === NEARLY_ALL ? 'ours: no arrow' : 'ours'}
      />
      <Label x={x(values.share)} y={32} role="grab" strong text="the order" />
    </At>
    <Chart left={MARGIN} right={MARGIN} top={ruler} bottom={319 - ruler}>
      <Rule y={1} role="faint" width={2} />
      <Grab {...figure.bind('share')} y={1} />
    </Chart>
    <Show part="ours">
      <text class="method strong" y="14.5">evidence {fixed(2)(scene.evidence)}</text>
    </Show>
    {#each trays as { part, name, role, orders }, i (part)}
      <Show {part}>
        <At x={figure.shows('sld') ? 4 + 172 * i : 90} y={138}>
          <text class="{role} strong halo" x="80" y="-6.5" text-anchor="middle">{name}</text>
          <Tray {orders} side={160} />
          <text class="halo" x="80" y="177.5" text-anchor="middle">
            {countOf(orders, 'pineapple')} pineapple, {countOf(orders, 'good')} good
          </text>
        </At>
      </Show>
    {/each}
  </Panel>
</div>
