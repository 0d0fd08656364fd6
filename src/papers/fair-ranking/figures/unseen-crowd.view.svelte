<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Missing from '../marks/Missing.svelte';
  import Sign from '../marks/Sign.svelte';
  import Street from '../marks/Street.svelte';
  import TasteMap, { MAP, x, y } from '../marks/TasteMap.svelte';
  import { SHOPS } from '../model/town';
  import type definition from './unseen-crowd.figure';
  import { shortOf } from '../model/welfare';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { shops, prices, regions, crowd } = $derived(scene);

  const RAIL = MAP.y + MAP.height + 16;
  const bar = scaleLinear([0, 1], [0, 190]);
  const POLICIES = [
    ['deck', 'the deck', 'method'],
    ['merit', 'price = 1 ÷ merit', 'baseline'],
    ['shuffle', 'a shuffle', 'baseline'],
    ['relevance', 'no prices', 'baseline'],
  ] as const;
</script>

<div class="panels">
  <Panel
    height={352}
    title="A newcomer’s list, and the map of tastes"
    label="A map of tastes, divided into a region for each shop that tops the list there. With prices, small shops win regions of their own. A crowd of strangers is scattered over it."
  >
    {#each scene.list as { shop, lifted }, k (k)}
      <g transform="translate({114.5 * k},24)">
        <rect class={lifted ? 'method' : 'wash'} width="111" height="26" rx="4" />
        <text class={lifted ? 'blank' : 'muted'} x="5" y="17.5">{k + 1}</text>
        <Sign {shop} x={25} y={13} role={lifted ? 'blank' : 'ink'} />
        <text class={lifted ? 'blank' : 'ink'} x="37" y="17.5">{SHOPS[shop]}</text>
      </g>
    {/each}
    <TasteMap {shops} {prices} {regions} {crowd} shift={values.shift} />
    <PointHandle
      {...figure.bind('newcomer')}
      x={x(values.newcomer[0])}
      y={y(values.newcomer[1])}
      valueAt={(point) => [x.invert(point.x), y.invert(point.y)]}
      track={MAP}
      hint="newcomer"
      hintSide="below"
    >
      <Person role="halo" size={16} />
    </PointHandle>
    <path
      class="rule"
      stroke-width="6"
      stroke-linecap="round"
      d="M{tenth(x(0.5))},{RAIL}H{tenth(x(0.9))}"
    />
    <Handle
      {...figure.bind('shift')}
      x={x(0.5 + values.shift)}
      y={RAIL}
      valueAt={(point) => x.invert(point.x) - 0.5}
      track={{ x: x(0.4), y: RAIL - 22, width: x(1) - x(0.4), height: 44 }}
      hint="move the crowd"
      hintSide="left"
    />
    {#snippet controls()}<Switch {...figure.bind('priced')} />{/snippet}
  </Panel>

  <Panel
    height={312}
    title="Visits per 100 strangers, {values.priced ? 'from the deck' : 'with no prices'}"
    label="Queues of strangers at the eight shops. Below, bars compare the welfare under the deck, a simple rule, a shuffle and no prices."
  >
    <Street y={26} depth={118} visits={scene.visits} due={scene.shuffled} />
    {#if shortOf(scene.visits, scene.shuffled).includes(true)}
      <Missing y={178} text="would come if lists were shuffled" />
    {/if}
    <text class="strong" y="208">Welfare, as a share of the best possible</text>
    {#each POLICIES as [policy, name, role], i (policy)}
      <g class={role} transform="translate(104,{220 + 23 * i})">
        <text class={{ strong: policy === 'deck' }} x="-7" y="13" text-anchor="end">{name}</text>
        <rect class="wash" width={bar(1)} height="17" />
        <rect
          class={policy === 'deck' ? role : 'faint'}
          width={tenth(bar(scene.scores[policy]))}
          height="17"
        />
        <text x="236" y="13" text-anchor="end">{percent(1)(scene.scores[policy])}</text>
      </g>
    {/each}
    {#snippet controls()}
      <Slider {...figure.bind('known')} />
      <Switch {...figure.bind('refit')} />
    {/snippet}
  </Panel>
</div>
