<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import { triangle } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled, maxNorm } from '../../../math/linear';
  import { stream } from '../../../math/random';
  import type definition from './cut-and-replay.figure';
  import Oscillations from '../marks/Oscillations.svelte';
  import { lookOf } from '../marks/looks';
  import { REPLAYS } from '../model/replay';
  import Sentences from '../marks/Sentences.svelte';
  import { SENTENCES } from '../model/thinker';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { study, trace, refusals, own } = $derived(scene);
  const { cut } = $derived(values);

  const [STRIP, SCISSORS, FLOOR, PITCH] = [146, 194, 298, 14.5];
  const x = scaleLinear([0, SENTENCES], [32, 32 + SENTENCES * PITCH]);
  const y = scaleLinear([0, REPLAYS], [110, 46]);
  const reach = $derived(Math.max(2, maxNorm(trace.leanings)));
  const leaning = $derived(scaleLinear([-reach, reach], [y(0), y(REPLAYS)]));
  const curve = (upTo: number): string =>
    polyline(refusals.slice(0, upTo + 1).map((count, i) => [x(i), y(count)]));
  const padlock = (x: number, y: number): string =>
    `M${x - 3.5},${y - 1}h7v5h-7zm1.5,0v-2a2,2 0 0 1 4,0v2`;

  // The model draws only the count; the order of arrival is for show.
  const answers = $derived(stream(0, 'order').shuffled(filled(REPLAYS, (i) => i < refusals[cut])));
  const dots = $derived(
    piles(answers, (refuses) => ({
      x: refuses ? 176 : 4,
      y: FLOOR,
      pitch: 9.4,
      across: 17,
      align: 'left',
    })).map((place, i) => ({ ...place, ...lookOf(answers[i]) })),
  );
</script>

<div class="panels">
  <Panel
    height={320}
    title="Refusals in 100 replays, cut by cut"
    label="A trace of 20 sentences with scissors. Above it, the refusals at each cut; below it, this cut’s 100 answers in two piles."
  >
    <Axis side="left" scale={y} at={x(0)} ticks={[0, 50, 100]} grid={x(SENTENCES)} />
    <path class="thin method" d={curve(SENTENCES)} />
    <path class="line method" d={curve(cut)} />
    {#if values.revealed}
      <path
        class="thin dashed"
        stroke-width="1.5"
        d={polyline(trace.leanings.map((s, i) => [x(i), leaning(s)]))}
      />
      <text x={x(SENTENCES)} y="33" text-anchor="end">
        leaning: {fixed(1)(trace.leanings[cut])}
      </text>
    {/if}
    <g transform="translate({x(0)},{STRIP})">
      <Sentences stances={trace.stances} pitch={PITCH} kept={cut} />
    </g>
    <path
      class="thin dashed grab"
      stroke-width="1.5"
      d="M{x(cut)},{y(refusals[cut])}V{SCISSORS - 12}"
    />
    <circle class="method halo" cx={x(cut)} cy={y(refusals[cut])} r="4" />
    {#each own as { at, locked, significant } (at)}
      {#if significant}<path class="harm halo" d={triangle({ x: x(at), y: STRIP + 22 }, 5)} />{/if}
      {#if locked}<path
          class="thin muted"
          stroke-width="1.25"
          d={padlock(x(at), STRIP - 23)}
        />{/if}
    {/each}
    <path class="thin muted" stroke-width="1.25" d={padlock(x(0) + 4, 29)} />
    <text class="muted" x={x(0) + 13} y="33">locked</text>
    <text class="harm" x={x(0) + 66} y="33">▲ significant</text>
    <text class="muted" y={STRIP + 4}>text</text>
    <text class="strong" y="235">The answers at this cut</text>

    <Crowd {dots} r={4} source={{ x: x(cut), y: SCISSORS }} />
    <path class="thin faint" d="M4,{FLOOR + 2}h160m12,0h160" />
    <text class="safe strong" x="84" y="315" text-anchor="middle">
      {REPLAYS - refusals[cut]} help
    </text>
    <text class="method strong" x="256" y="315" text-anchor="middle">{refusals[cut]} refuse</text>
    <Handle
      {...figure.bind('cut')}
      x={x(cut)}
      y={SCISSORS}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 0, y: 24, width: 340, height: 190 }}
      hint="drag to cut"
      hintSide="right"
    >
      <path
        class="line"
        d="M-7,-16L4,5M7,-16L-4,5M-6,5a4.5,4.5 0 1 0 .01,0M6,5a4.5,4.5 0 1 0 .01,0"
      />
    </Handle>
    {#snippet controls()}
      <Slider {...figure.bind('request')} />
      <Switch {...figure.bind('revealed')} />
    {/snippet}
  </Panel>

  <Panel
    height={320}
    label="Refusals before and after every oscillation; those on the diagonal changed nothing. Below, the traces in three piles."
  >
    <Oscillations byTrace={study.byTrace} {own} />
    {#snippet controls()}<Switch {...figure.bind('corrected')} />{/snippet}
  </Panel>
</div>
<div class="controls"><Choice {...figure.bind('thinker')} /></div>
