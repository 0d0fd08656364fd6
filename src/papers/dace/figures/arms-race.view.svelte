<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { argmax } from '../../../math/linear';
  import Matches from '../marks/Matches.svelte';
  import { across, down } from '../marks/net';
  import Net from '../marks/Net.svelte';
  import Note from '../marks/Note.svelte';
  import { covered } from '../model/coverage';
  import { CELLS } from '../model/strategies';
  import type definition from './arms-race.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const favourite = $derived(argmax(scene.policy));
  const record = $derived(
    scene.matches[scene.relapsed - 1].map((rate, i) => ({ round: String(i + 1), rate })),
  );
</script>

{#snippet aim()}
  <Show part="aim">
    <Dots
      data={scene.policy}
      x={(_, cell) => across(cell)}
      y={(_, cell) => down(cell)}
      r={(chance) => 10 * Math.sqrt(chance)}
    />
    <Note cell={favourite} text="{percent()(scene.policy[favourite])} of its tries" />
  </Show>
{/snippet}

{#snippet rounds()}<Show part="round">
    <Scrubber {...figure.bind('round')} seconds={8} />
  </Show>{/snippet}

{#snippet remedies()}
  <Show part="remedies">
    <Switch {...figure.bind('coverage')} />
    <Switch {...figure.bind('replay')} />
  </Show>
{/snippet}

<div class="panels">
  <Show part="holes">
    <Panel
      height={280}
      title="The defender’s holes"
      label="The chance that each of the 120 strategies gets through."
      controls={rounds}
    >
      <Chart left={26} right={2} top={48} bottom={4}>
        <Net axes shades={scene.holes}>{@render aim()}</Net>
      </Chart>
    </Panel>
  </Show>
  <Show part="row">
    <Panel
      height={280}
      title="How often round {scene.relapsed}’s attacker gets through"
      label="One attacker’s success against the defender of each round."
      controls={rounds}
    >
      <Chart
        x={scaleBand()
          .domain(record.map(({ round }) => round))
          .padding(0.15)}
        y={[0, 1]}
        top={24}
        bottom={42}
      >
        <Axis side="bottom" label="defender after round" />
        <Bars
          data={record.slice(0, values.round)}
          x="round"
          y="rate"
          role="harm"
          label={({ rate }) => percent()(rate)}
        />
        {#if scene.relapsed <= values.round}
          <Label
            x={String(scene.relapsed)}
            y={record[scene.relapsed - 1].rate + 0.1}
            dx={8}
            dy={-40}
            pointing
            text="patched"
          />
        {/if}
      </Chart>
    </Panel>
  </Show>
  <Show part="table">
    <Panel
      height={280}
      title="How often each attacker gets through, in %"
      label="A table of each round’s attacker against each round’s defender."
      controls={figure.shows('remedies') ? remedies : rounds}
    >
      <Matches matches={scene.matches} round={values.round} attacker={scene.relapsed} />
    </Panel>
  </Show>
  <Show part="pool">
    <Panel
      height={280}
      title="The pool covers {covered(scene.counts)} of {CELLS} cells"
      label="How many stored attacks each strategy has."
      controls={figure.shows('remedies') ? remedies : rounds}
    >
      <Chart left={26} right={2} top={48} bottom={4}>
        <Net axes role="method" shades={scene.counts.map((n) => n && 0.2 + 0.1 * Math.log(n))}>
          {@render aim()}
        </Net>
      </Chart>
    </Panel>
  </Show>
</div>
