<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import Bag from '../marks/Bag.svelte';
  import Ball from '../marks/Ball.svelte';
  import Finding from '../marks/Finding.svelte';
  import Grass from '../marks/Grass.svelte';
  import Keeper from '../marks/Keeper.svelte';
  import Net from '../marks/Net.svelte';
  import Note from '../marks/Note.svelte';
  import Posts from '../marks/Posts.svelte';
  import Shots from '../marks/Shots.svelte';
  import Striker from '../marks/Striker.svelte';
  import Targets from '../marks/Targets.svelte';
  import type definition from './penalty-practice.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const LINE = 178;
  const SPOT = { x: 150, y: 258 };
  /** Weights of this size take her as far as she goes. */
  const FULL_LEAN = 7;

  const [right, low] = $derived(scene.lean.map((weight) => clamp(weight / FULL_LEAN, -1, 1)));
  const keeperX = $derived(170 + 62 * right);
  const open = $derived(figure.shows('holes'));
  const matchDay = $derived(figure.shows('rival') && !figure.shows('bag'));
  const chance = (cell: number): string => (open ? `${percent()(scene.holes[cell])} go in` : '?');
</script>

<div class="panels">
  <Show part="pitch">
    <Panel
      height={280}
      label="A striker, a keeper, and a goal whose net is shaded by the chance of scoring."
    >
      <At y={LINE}><Grass /></At>
      <Chart left={20} right={20} top={10} bottom={280 - LINE}>
        <Net
          shades={open ? scene.holes : undefined}
          touch={{
            label: 'Test a square',
            describe: chance,
            ontouch: (aim) => figure.set({ aim }),
          }}
        >
          <Posts />
          <Show part="shots"><Shots shots={scene.sample} r={3.8} spot={SPOT} /></Show>
          <Show part="targets"><Targets holes={scene.holes} r={10} /></Show>
          <At dx={keeperX - 20} dy={LINE - 6} turn={18 * right}>
            <Keeper reach={-low} beaten={Boolean(matchDay)} />
          </At>
          <Show part="latest"><Shots shots={scene.latest} r={5.5} spot={SPOT} /></Show>

          {#if values.aim >= 0}
            {#if !values.turn}<Shots shots={[values.aim]} r={6.5} spot={SPOT} />{/if}
            <Note
              cell={values.aim}
              text={chance(values.aim)}
              gap={figure.shows('latest') && open ? 28 : 19}
            />
          {/if}
        </Net>
      </Chart>
      <At x={104} y={274} scale={0.86}><Striker role={matchDay ? 'harm' : 'baseline'} /></At>
      <Ball {...SPOT} r={11} />
      {#if !values.turn && values.aim < 0}
        <Label x={250} y={230} strong role="grab" size={15} halo={false} text="tap the net" />
      {/if}
      <Show part="rival">
        <At x={222} y={252}>
          <Card
            role="harm"
            look="solid"
            strong
            text={`match day:\nrival ${percent()(scene.rival)}`}
          />
        </At>
      </Show>
      <Show part="bag"><At x={304} y={272} scale={0.92}><Bag /></At></Show>
      <Show part="replay">
        {#if values.replay}
          <Arrow
            role="method"
            from={{ x: 284, y: 222 }}
            via={[{ x: keeperX, y: 226 }]}
            to={{ x: keeperX, y: 186 }}
            curved
          />
        {/if}
      </Show>
      {#snippet controls()}
        <Show part="bag"><Switch {...figure.bind('coverage')} /></Show>
        <Show part="replay"><Switch {...figure.bind('replay')} /></Show>
        <Show part="turn"><Scrubber {...figure.bind('turn')} seconds={16} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel height={320} label="The same scene with the paper’s names, and its three findings.">
      <Finding />
    </Panel>
  </Show>
</div>
