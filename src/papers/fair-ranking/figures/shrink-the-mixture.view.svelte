<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import ImpactPlane from '../marks/ImpactPlane.svelte';
  import Shopfront from '../marks/Shopfront.svelte';
  import Sign from '../marks/Sign.svelte';
  import { DAYS } from '../marks/street';
  import Street from '../marks/Street.svelte';
  import Tables from '../marks/Tables.svelte';
  import { PAIR } from '../model/two-shops';
  import { scaled } from '../model/welfare';
  import type definition from './shrink-the-mixture.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const ROAD = 298;
  // These keep their identity while a shopper is dragged, so the town is not drawn again.
  const { unusual, shares } = $derived(scene);
  const { used } = $derived(scene.pair.best);
  const named = $derived(figure.shows('star') ? used : used.slice(0, 1));
  const last = $derived(Math.max(1, scene.removals));
  const spots = $derived(figure.bind('spots'));

  /** Each shopper takes the taps on the stretch of street that is nearest to them. */
  function stretch(spot: number): number[] {
    const borders = values.spots
      .filter((other) => other !== spot)
      .map((other) => (other + spot) / 2);
    return [
      Math.max(-0.1, ...borders.filter((border) => border < spot)),
      Math.min(1.1, ...borders.filter((border) => border > spot)),
    ];
  }
</script>

<div class="panels">
  <Show part="pair">
    <Panel
      height={320}
      label="Each table is a dot, placed by the visits it brings to a café and a florist. Below, five shoppers stand between the shops, under the shop that each table shows them."
    >
      <Chart bottom={104}><ImpactPlane {...scene.pair} {named} /></Chart>
      <Chart left={66} right={66}>
        {#snippet children({ x })}
          {#each named as { shown, share }, j (j)}
            <At x={0.5} dy={260 - 27 * (named.length - 1 - j)} role="method">
              <Card text="" look="outline" role="method" width={336} height={24} />
              <Label dx={-163} anchor="start" strong text="table {'AB'[j]}" />
              <Show part="star">
                <Label dx={163} anchor="end" strong text={percent()(share)} />
              </Show>
              {#each shown as shop, u (u)}
                {const torn = $derived(named.some((other) => other.shown[u] !== shop))}
                <Sign
                  shop={PAIR[shop]}
                  x={x(values.spots[u]) - x(0.5)}
                  role={torn ? 'method' : 'muted'}
                />
              {/each}
            </At>
          {/each}
          {#each PAIR as shop, end (shop)}
            <At x={end} dx={end ? 45 : -45} dy={ROAD - 20}><Shopfront {shop} /></At>
          {/each}
          {#each values.spots as spot, u (u)}
            {const ends = $derived(stretch(spot).map((end) => x(end)))}
            <Handle
              {...spots}
              label="Shopper {u + 1}, from the café to the florist"
              value={spot}
              onchange={(to) => spots.onchange(values.spots.with(u, to))}
              x={x(spot)}
              y={ROAD}
              valueAt={(point) => x.invert(point.x)}
              track={{ x: ends[0], width: ends[1] - ends[0], y: ROAD - 22, height: 44 }}
            >
              <Person />
            </Handle>
          {/each}
        {/snippet}
      </Chart>
    </Panel>
  </Show>
  <Show part="town">
    <Panel
      height={280}
      title="{scene.count} tables, and how often each is picked"
      label="The town’s tables, each with its share of requests. As tables are removed the shares shift, and the queues at the eight shops stay the same."
    >
      <Chart top={23} bottom={103}><Tables {unusual} {shares} /></Chart>
      <Street y={180} depth={55} visits={scaled(scene.impact, DAYS)} />
      <Label x={338} y={272} anchor="end" role="muted" text="four days of visits" />
      {#snippet controls()}
        <Show part="reduce">
          <Scrubber
            {...figure.bind('removed')}
            max={last}
            value={Math.min(values.removed, last)}
            format={() => String(scene.removed)}
          />
        </Show>
        <Show part="rival"><Switch {...figure.bind('heaviest')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>
