<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { fixed, percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { piles } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cook from '../marks/Cook.svelte';
  import Doorman from '../marks/Doorman.svelte';
  import { wordsFit } from '../marks/labels';
  import Pairs from '../marks/Pairs.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import ViewCloud from '../marks/ViewCloud.svelte';
  import Wall from '../marks/Wall.svelte';
  import { writeMask } from '../model/words';
  import type definition from './two-readers.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { mask, score, candidates, recovery } = $derived(scene.shown);
  const { own, theirs } = $derived(scene.match);
  const shared = $derived(own.filter((pair) => theirs.includes(pair)).length);
</script>

{#snippet ticket(name: string)}
  <At x={170} y={32} scale={1.3}>
    <Ticket
      word={values.word}
      {mask}
      {name}
      ontap={(i) => figure.set({ hidden: writeMask(mask ^ (1 << i)) })}
    />
  </At>
{/snippet}

<div class="panels">
  <Show part="doorman">
    <Panel height={320} label="A ticket, its pairs of letters, and the doorman’s score for them.">
      {@render ticket('At the door, hide')}
      <At y={figure.shows('meter') ? 0 : 40}>
        <At x={32} y={202} scale={0.78}><Doorman stopping={scene.flagged} /></At>
        <At x={88} y={112}><Pairs {...scene.match} /></At>
      </At>
      <Show part="meter">
        <text class="strong halo" x="170" y="233.3" font-size="15" text-anchor="middle">
          score = {shared} ÷ √({own.length} × {theirs.length}) = {fixed(2)(score)}
        </text>
        <Chart left={20} right={20} top={254} bottom={42}>
          <Band role="faint" />
          <Band x={[values.tau, 1]} role="baseline" opacity={0.25} />
          <Band x={[0, score]} y={[0.25, 0.75]} role="baseline" opacity={1} />
          <text class="muted halo" x="20" y="302.5">0: passes</text>
          <text class="baseline halo" x="320" y="302.5" text-anchor="end">1: flagged</text>
          <Grab {...figure.bind('tau')} y={0.5} />
          <Label
            x={values.tau}
            y={0}
            dy={34}
            strong
            role="grab"
            text="τ = {fixed(2)(values.tau)}"
          />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="cook">
    <Panel height={280} label="A ticket, above the cook’s 48 words, with those that fit it lit.">
      {@render ticket('In the kitchen, hide')}
      <Wall y={70} fitting={candidates} />
      <At x={84} y={278} scale={0.53}><Cook puzzled={candidates.length > 1} /></At>
      <Label
        x={130}
        y={238}
        anchor="start"
        size={15}
        strong
        role="method"
        text={`${wordsFit(candidates.length)}\nright guess: ${percent()(recovery)}`}
      />
      {#snippet controls()}<Show part="words"><Choice {...figure.bind('word')} /></Show>{/snippet}
    </Panel>
  </Show>
  <Show part="chart">
    <Panel
      height={320}
      title={figure.shows('allowed') ? undefined : `Views of “${values.word}”`}
      label="Each way to hide letters, by the doorman’s score and the cook’s chance of guessing right."
    >
      <Chart
        x={[-0.06, 1.04]}
        y={scaleLog().domain([0.015, 1.6])}
        left={58}
        right={2}
        top={figure.shows('allowed') ? 58 : 28}
        bottom={42}
      >
        {#snippet children({ x })}
          <Axis
            side="left"
            grid
            ticks={[0.02, 0.1, 0.25, 0.5, 1]}
            format={percent()}
            label="cook guesses right (log scale)"
          />
          <Axis side="bottom" ticks={[0, 0.25, 0.5, 0.75, 1]} label="doorman’s score" />
          <Show part="views">
            <Band x={[-1, values.tau]} y={[0.66, 1.6]} role="harm" opacity={0.14} />
            <Band x={[values.tau, 2]} role="baseline" opacity={0.1} />
            <Label y={1} dx={4} strong role="harm" halo={false} text="the gap" />
            <Label x={1.04} y={0.05} dx={-5} strong role="baseline" text="flagged" />
            <Rule x={values.tau} role="grab" width={1.5} />
            <Grab {...figure.bind('tau')} y={0.023} />
          </Show>
          <ViewCloud
            word={values.word}
            views={figure.shows('views') ? scene.all : [scene.shown]}
            shown={scene.shown}
            tau={values.tau}
            named={Boolean(figure.shows('ticket'))}
          />
          <Show part="allowed">
            <Label x={0.08} y={0.033} anchor="start" strong text="views of “{values.word}”" />
            <Label dx={-58} dy={-28} anchor="start" strong text={'allowed\nwords'} />
            <Label
              x={1.04}
              dy={-28}
              anchor="end"
              strong
              text={`${scene.falseAlarms} false\nalarms`}
            />
            <Crowd
              r={2.8}
              dots={piles(scene.intactScores, (level) => ({
                x: x(level),
                y: 52,
                pitch: 8,
                across: 3,
              })).map((place, i) => ({
                ...place,
                ...(scene.intactScores[i] >= values.tau
                  ? { role: 'ink', shape: 'cross' }
                  : { role: 'faint' }),
              }))}
            />
          </Show>
        {/snippet}
      </Chart>
    </Panel>
  </Show>
</div>
