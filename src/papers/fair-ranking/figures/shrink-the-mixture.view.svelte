<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { percent } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import ImpactPlane from '../marks/ImpactPlane.svelte';
  import Shopfront from '../marks/Shopfront.svelte';
  import type definition from './shrink-the-mixture.figure';
  import Sign from '../marks/Sign.svelte';
  import Street from '../marks/Street.svelte';
  import Tables from '../marks/Tables.svelte';
  import { SHOPS } from '../model/town';
  import { scaled } from '../model/welfare';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PAIR = [SHOPS.indexOf('Café'), SHOPS.indexOf('Florist')];
  const ROAD = 342;
  const x = scaleLinear([0, 1], [60, 280]);
  const last = $derived(Math.max(1, scene.removals));
  const spots = $derived(figure.bind('spots'));
  /** Each shopper takes the taps on the stretch of street that is nearest to them. */
  function stretch(spot: number): { x: number; width: number } {
    const from = Math.max(
      -0.1,
      ...values.spots.filter((other) => other < spot).map((other) => (other + spot) / 2),
    );
    const to = Math.min(
      1.1,
      ...values.spots.filter((other) => other > spot).map((other) => (other + spot) / 2),
    );
    return { x: x(from), width: x(to) - x(from) };
  }
</script>

<div class="panels">
  <Panel
    height={376}
    title="Two shops: 32 tables, of which {scene.pair.best.used.length > 1
      ? 'two are'
      : 'one is'} used"
    label="Each of 32 tables is a dot, placed by the visits it brings to a café and a florist. Their mixtures fill a polygon, and the fairest lies on its edge. Below, five shoppers stand on the street between the shops, under the shop that each table shows them."
  >
    <ImpactPlane {...scene.pair} />
    {#each scene.pair.best.used as { shown, share }, j (j)}
      {const y = $derived(258 + 29 * j)}
      <rect class="wash" stroke="var(--method)" x="0.5" y={y - 12} width="339" height="24" rx="4" />
      <text class="method strong" x="6" y={y + 4}>{'AB'[j]}</text>
      <text class="strong" x="334" y={y + 4} text-anchor="end">{percent()(share)}</text>
      {#each shown as shop, u (u)}
        {const torn = $derived(scene.pair.best.used.some((other) => other.shown[u] !== shop))}
        <Sign shop={PAIR[shop]} x={x(values.spots[u])} {y} role={torn ? 'method' : 'muted'} />
      {/each}
    {/each}
    <path class="thin faint" d="M0,{ROAD + 4}h340" />
    <Shopfront shop={PAIR[0]} x={20} y={ROAD - 36} />
    <Shopfront shop={PAIR[1]} x={320} y={ROAD - 36} />
    {#each values.spots as spot, u (u)}
      <Handle
        {...spots}
        label="Shopper {u + 1}, from the café to the florist"
        value={spot}
        onchange={(to) => spots.onchange(values.spots.with(u, to))}
        x={x(spot)}
        y={ROAD - 12}
        valueAt={(point) => x.invert(point.x)}
        track={{ ...stretch(spot), y: ROAD - 34, height: 44 }}
      >
        <Person />
      </Handle>
    {/each}
    <text class="grab strong" x="170" y="370" text-anchor="middle">
      drag a shopper along the street
    </text>
  </Panel>

  <Panel
    height={326}
    title="Eight shops: {scene.count} of {scene.shares.length} tables kept"
    label="The town’s tables, each with its share of requests. As tables are removed the shares shift, and the queues at the eight shops stay the same."
  >
    <Tables y={28} height={178} unusual={scene.unusual} shares={scene.shares} />
    <Street y={212} depth={68} visits={scaled(scene.impact, 4)} />
    <text class="muted" x="340" y="320" text-anchor="end">queues: four days of visits</text>
    {#snippet controls()}
      <Scrubber
        {...figure.bind('removed')}
        max={last}
        value={Math.min(values.removed, last)}
        format={() => String(scene.removed)}
      />
      <Switch {...figure.bind('heaviest')} />
    {/snippet}
  </Panel>
</div>
