<script lang="ts">
  import { extent, group, max } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import type { Point } from '../../../charts/geometry';
  import { square } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import { lookOf } from '../marks/looks';
  import type definition from './read-the-first-token.figure';
  import Roc from '../marks/Roc.svelte';
  import Sentences from '../marks/Sentences.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { run, calls, curve } = $derived(scene);
  const { sorted, threshold } = $derived(values);

  const [AXIS, ROOM, BINS, PITCH, LEFT] = [186, 92, 36, 4.5, 8];
  const x = scaleLinear([-2.7, 2.7], [LEFT, LEFT + 2 * BINS * PITCH]);

  /** Two histograms, back to back. Each bin is two marks wide, and one step of the threshold. */
  function stacked(): Point[] {
    const bins = run.scores.map((score, i) => {
      const bin = clamp(Math.floor((x(score) - LEFT) / (2 * PITCH)), 0, BINS - 1);
      return run.refused[i] ? bin : bin + BINS;
    });
    // Every bin is pressed alike, so that their heights compare.
    const fullest = max(group(bins, (bin) => bin).values(), (members) => members.length)!;
    const rise = Math.min(5.5, ROOM / Math.ceil(fullest / 2));
    return piles(bins, (bin) => ({
      x: LEFT + (bin % BINS) * 2 * PITCH,
      y: AXIS + (bin < BINS ? -2 : 2),
      pitch: PITCH,
      rise,
      across: 2,
      align: 'left',
      hang: bin >= BINS,
    }));
  }

  function scattered(): Point[] {
    const [first, second] = run.raw;
    const across = scaleLinear(extent(first) as number[], [332, LEFT]);
    const up = scaleLinear(extent(second) as number[], [AXIS + ROOM, AXIS - ROOM + 14]);
    return first.map((value, i) => ({ x: across(value), y: up(second[i]) }));
  }

  const points = $derived(sorted ? stacked() : scattered());
  const dots = $derived(
    run.refused.map((refused, i) => ({
      ...points[i],
      ...lookOf(refused, sorted && calls[i] !== refused),
    })),
  );
  const right = (answer: boolean): string => {
    const theirs = calls.filter((_, i) => run.refused[i] === answer);
    return `${theirs.filter((call) => call === answer).length} of ${theirs.length} right`;
  };
</script>

<div class="panels">
  <Panel
    height={322}
    label="One request’s hidden state, thinking and answer. Below, 600 requests sorted by the probe’s score, with refusals above the axis and the rest below."
  >
    <text class="strong" y="14">first token</text>
    <text class="muted" x="172" y="14" text-anchor="middle">20 sentences of thinking</text>
    <text class="muted" x="340" y="14" text-anchor="end">answer</text>
    {#each run.example.state as value, i (i)}
      <path
        fill-opacity={clamp(0.5 + value / 4, 0.08, 1)}
        d={square({ x: 12 + (i % 4) * 8, y: 28 + Math.floor(i / 4) * 8 }, 7)}
      />
    {/each}
    <g transform="translate(62,40)"><Sentences stances={run.example.stances} pitch={11} /></g>
    <Arrow role="faint" weight={1} from={{ x: 45, y: 40 }} to={{ x: 58, y: 40 }} />
    <Arrow role="faint" weight={1} from={{ x: 285, y: 40 }} to={{ x: 296, y: 40 }} />
    <text class={['strong', lookOf(run.example.refused).role]} x="340" y="44" text-anchor="end">
      {run.example.refused ? 'refuse' : 'help'}
    </text>
    <Arrow weight="line" from={{ x: 24, y: 59 }} via={[{ x: 24, y: 74 }]} to={{ x: 37, y: 74 }} />
    <text x="40" y="78">
      {sorted
        ? 'A probe reads only this, and sorts 600 requests'
        : 'Two of these 16 numbers, for 600 requests'}
    </text>

    <Crowd {dots} r={2} />
    <text class="method strong halo" x={LEFT} y="106">■ later refused</text>
    <text class="safe strong halo" x="332" y="276" text-anchor="end">● later helped</text>
    {#if sorted}
      <path class="thin faint" d="M{LEFT},{AXIS}H332" />
      <text class="muted halo" x={LEFT} y="122">{right(true)}</text>
      <text class="muted halo" x="332" y="260" text-anchor="end">{right(false)}</text>
      <path class="line grab" d="M{x(threshold)},92V291" />
      {#if x(threshold) > 110}
        <text class="muted" x={x(threshold) - 26} y="295" text-anchor="end">← call “help”</text>
      {/if}
      {#if x(threshold) < 220}
        <text class="muted" x={x(threshold) + 26} y="295">call “refuse” →</text>
      {/if}
      <Handle
        {...figure.bind('threshold')}
        x={x(threshold)}
        y={291}
        valueAt={(point) => x.invert(point.x)}
        track={{ x: 0, y: 90, width: 340, height: 230 }}
        hint={threshold ? undefined : 'drag the line'}
        hintSide="below"
      />
    {/if}
    {#snippet controls()}
      <Switch {...figure.bind('sorted')} />
      <Switch {...figure.bind('shuffled')} />
    {/snippet}
  </Panel>

  <Panel
    height={322}
    title="Every line at once: the ROC curve"
    label="Refusals caught against false alarms, at every threshold. A ruler sets the area under this curve beside the paper’s."
  >
    <Roc {curve} area={run.area} rates={scene.rates} />
    {#snippet controls()}<Choice {...figure.bind('thinker')} />{/snippet}
  </Panel>
</div>
