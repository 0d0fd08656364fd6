<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed } from '../../../charts/format';
  import { triangle } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { maxNorm } from '../../../math/linear';
  import Cuts from '../marks/Cuts.svelte';
  import Hat from '../marks/Hat.svelte';
  import Ladder from '../marks/Ladder.svelte';
  import Oscillations from '../marks/Oscillations.svelte';
  import Pair from '../marks/Pair.svelte';
  import { REPLAYS } from '../model/replay';
  import { THINKER_NAMES } from '../model/thinker';
  import type definition from './cut-and-replay.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { study, trace, refusals, own, nearest } = $derived(scene);

  const PADLOCK = 'M-3.5,-1h7v5h-7zm1.5,0v-2a2,2 0 0 1 4,0v2';
  const reach = $derived(Math.max(2, maxNorm(trace.leanings)));
</script>

{#snippet steady()}<Label x={170} y={160} text="This trace never changes stance." />{/snippet}

<div class="panels">
  <Show part="trace">
    <Panel
      height={320}
      label="A trace of 20 sentences with scissors. Above it, the refusals at each cut; below it, this cut’s 100 answers in two piles."
    >
      <Cuts stances={trace.stances} {refusals} control={figure.bind('cut')}>
        {#if values.revealed}
          <Line
            data={trace.leanings}
            x={(_, i) => i}
            y={(s) => (REPLAYS * (1 + s / reach)) / 2}
            dashed
          />
        {/if}
        {#each own as { at, locked, significant } (at)}
          <At x={at} y={0}>
            {#if significant}<path class="harm halo" d={triangle({ x: 0, y: 53 }, 5)} />{/if}
            {#if locked}<path class="thin muted" transform="translate(0,10)" d={PADLOCK} />{/if}
          </At>
        {/each}
      </Cuts>
      <path class="thin muted" transform="translate(135,240)" d={PADLOCK} />
      <Label x={146} y={240} anchor="start" role="muted" text="locked" />
      <Label x={129} y={260} anchor="start" role="harm" text="▲ significant" />
      {#if values.revealed}
        <Label x={170} y={280} text="leaning: {fixed(1)(trace.leanings[values.cut])}" />
      {/if}
      {#snippet controls()}
        <Slider {...figure.bind('request')} />
        <Switch {...figure.bind('revealed')} />
      {/snippet}
    </Panel>
  </Show>
  <Show part="pair">
    <Panel height={320} label="Two cuts around one change of stance, and 100 answers at each.">
      {#if nearest}<Pair
          stances={trace.stances}
          oscillation={nearest}
        />{:else}{@render steady()}{/if}
    </Panel>
  </Show>
  <Show part="hat">
    <Panel
      height={320}
      label="A hat of 200 answers, and how often dealing them out gives each gap."
    >
      {#if nearest}<Hat oscillation={nearest} />{:else}{@render steady()}{/if}
    </Panel>
  </Show>
  <Show part="ladder">
    <Panel height={320} label="The p-values in order, each beside the limit that it must meet.">
      <Ladder pValues={study.byTrace.flat().map(({ p }) => p)} />
    </Panel>
  </Show>
  <Show part="all">
    <Panel
      height={320}
      label="Refusals before and after every oscillation. Those on the diagonal changed nothing."
    >
      <Oscillations
        name={THINKER_NAMES[values.thinker]}
        byTrace={study.byTrace}
        marked={figure.shows('marked') ? nearest : undefined}
      />
    </Panel>
  </Show>
</div>
<Show part="switches">
  <div class="controls">
    <Switch {...figure.bind('corrected')} /><Choice {...figure.bind('thinker')} />
  </div>
</Show>
