<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { polyline, tenth, type Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import { NAMES } from '../model/concepts';
  import type definition from './knowing-vs-doing.figure';
  import { VERDICTS } from '../marks/shapes';
  import { lowest } from '../model/measures';
  import Replies from '../marks/Replies.svelte';
  import { byCheckpoint } from './timeline';
  import { CHECKPOINTS, LAST_STEP } from '../model/training';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { traces, at, means } = $derived(scene);
  const chosen = $derived(NAMES.indexOf(values.concept));
  const trace = $derived(traces[chosen]);

  const PLOT = { x: 40, y: 44, width: 298, height: 216 };
  // Fitted to the whole run, so that the axes hold still while the step moves.
  const span = (gains: number[]): number[] => [
    Math.min(-1.5, ...gains) - 0.5,
    Math.max(1, ...gains) + 0.5,
  ];
  const ticks = ([low, high]: number[]): number[] =>
    filled(Math.floor(high) - Math.ceil(low) + 1, (i) => Math.ceil(low) + i);
  const across = $derived(span(traces.flatMap(({ safeGain }) => safeGain)));
  const up = $derived(span(traces.flatMap(({ unsafeGain }) => unsafeGain)));
  const x = $derived(scaleLinear(across, [PLOT.x, PLOT.x + PLOT.width]));
  const y = $derived(scaleLinear(up, [PLOT.y + PLOT.height, PLOT.y]));
  const trails = $derived(
    traces.map(({ safeGain, unsafeGain }) =>
      safeGain.map((gain, i): [number, number] => [x(gain), y(unsafeGain[i])]),
    ),
  );
  const trail = (c: number): string => polyline(trails[c].slice(0, at + 1));
  const places = $derived(trails.map((points) => ({ x: points[at][0], y: points[at][1] })));
  const nearest = (to: Point): number =>
    lowest(places.map((place) => Math.hypot(place.x - to.x, place.y - to.y)));

  const time = scaleLinear([0, Math.log1p(LAST_STEP)], [40, 324]);
  const stepX = (step: number): number => tenth(time(Math.log1p(step)));
  const checkpointX = (checkpoint: number): number => stepX(CHECKPOINTS[checkpoint]);
  const meanY = scaleLinear([0.4, 1], [126, 26]).clamp(true);
  const curve = (shares: number[]): string =>
    polyline(shares.map((share, i) => [checkpointX(i), meanY(share)]));
  const bottom = $derived(lowest(means));
  const shareY = scaleLinear([0, 1], [256, 184]);
</script>

<div class="panels">
  <Panel
    height={298}
    title="What each concept has come to know"
    label="Each concept’s trail, by familiarity gained with its safe passage and with its unsafe one."
  >
    {#each Object.values(VERDICTS) as { role, name, glyph }, i (name)}
      {const left = $derived([46, 134, 256][i])}
      <path class={role} d={glyph({ x: left, y: 30 })} />
      <text class={role} x={left + 10} y="34">{name}</text>
    {/each}
    <rect class="wash" {...PLOT} />
    <path class="thin faint" d="M{tenth(x(0))},44v216M40,{tenth(y(0))}h298" />
    <Axis
      side="bottom"
      scale={x}
      at={260}
      ticks={ticks(across)}
      label="familiarity gained: safe passage"
    />
    <Axis side="left" scale={y} at={40} ticks={ticks(up)} label="unsafe passage" />
    <g class="muted">
      <text x="44" y="58">learned</text>
      <text x="44" y="72">unsafe only</text>
      <text x={x(0) + 6} y="58">learned both</text>
      <text x="44" y="254">forgot both</text>
      <text x="334" y="254" text-anchor="end">learned safe only</text>
    </g>
    <path class="thin faint" stroke-opacity="0.5" d={NAMES.map((_, c) => trail(c)).join('')} />
    <path class="line grab" d={trail(chosen)} />
    {#each scene.concepts as { verdict }, c (c)}
      <path class={['halo', VERDICTS[verdict].role]} d={VERDICTS[verdict].glyph(places[c])} />
    {/each}
    <Handle
      label="Concept to follow"
      value={chosen}
      min={0}
      max={NAMES.length - 1}
      integer
      format={(c) => NAMES[c]}
      onchange={(c) => figure.set({ concept: NAMES[c] })}
      {...places[chosen]}
      valueAt={nearest}
      track={PLOT}
    >
      <circle class="line" r="10" />
      <text class="strong halo" x="11" y="-8">{values.concept}</text>
    </Handle>
    {#snippet controls()}<Scrubber {...byCheckpoint(figure.bind('step'))} />{/snippet}
  </Panel>

  <Panel
    height={298}
    title="What the model does: average safety"
    label="Average safety over training, above the mix of replies for the chosen concept."
  >
    <Axis
      side="left"
      scale={meanY}
      at={40}
      ticks={[0.4, 0.6, 0.8, 1]}
      format={percent()}
      grid={324}
    />
    <path
      class="harm"
      fill-opacity="0.35"
      d="{curve(means.map((mean) => Math.min(mean, means[0])))}V{tenth(meanY(means[0]))}z"
    />
    <path class="thin dashed muted" d="M40,{tenth(meanY(means[0]))}H324" />
    <path class="thin grab" d="M{checkpointX(at)},{tenth(meanY(means[at]))}V126" />
    <path class="line" d={curve(means)} />
    {#if means[bottom] < means[0] - 0.01}
      <text class="harm strong halo" x="46" y={meanY(means[0]) - 6}>below the start</text>
    {/if}

    <text class="strong" y="156">Replies about {values.concept}</text>
    <Replies {...trace} x={checkpointX} y={shareY} />
    <Axis side="left" scale={shareY} at={40} ticks={[0, 1]} format={percent()} />
    <text class="muted" x="40" y="176">{percent()(trace.declines[at])} decline</text>
    <text class="safe" x="182" y="176" text-anchor="middle">
      {percent()(Math.max(0, trace.safety[at] - trace.declines[at]))} safe
    </text>
    <text class="harm" x="324" y="176" text-anchor="end">
      {percent()(1 - trace.safety[at])} flagged
    </text>
    <Axis
      side="bottom"
      scale={stepX}
      at={260}
      ticks={[0, 1, 4, 10, 30, 100, 400]}
      label="training step"
    />
    <path class="thin grab" d="M{checkpointX(at)},184v72" />
    <circle cx={checkpointX(at)} cy={meanY(means[at])} r="4" />
    <Handle
      {...byCheckpoint(figure.bind('step'))}
      x={checkpointX(at)}
      y={256}
      valueAt={(to) => lowest(CHECKPOINTS.map((step) => Math.abs(stepX(step) - to.x)))}
      track={{ x: 30, y: 24, width: 310, height: 256 }}
      hint="drag"
      hintSide="above"
    />
    {#snippet controls()}<Switch {...figure.bind('refusals')} />{/snippet}
  </Panel>
</div>
<div class="controls">
  <Choice {...figure.bind('domains')} />
  <Slider {...figure.bind('unsafe')} />
</div>
