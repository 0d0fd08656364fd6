<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import { tenth } from '../../../charts/geometry';
  import { diamond } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { CUBE_HEIGHT, JAR, jarBox } from '../marks/cube';
  import Cube from '../marks/Cube.svelte';
  import Effects from '../marks/Effects.svelte';
  import type definition from './eight-corners.figure';
  import { cornerName, NAMES, TAGS, times } from '../marks/labels';
  import { REPORTED_RATIOS, TRIALS } from '../model/world';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const FACTORS = ['s1', 's2', 's3'] as const;
  const [TOP, PITCH] = [50, 68];
  const x = scaleLog([0.15, 14], [8, 332]).clamp(true);
  const lit = $derived(FACTORS.indexOf(values.factor));
  const held = $derived(scene.cells[values.corner]);
  const box = $derived(jarBox(values.corner));
  const level = $derived(scaleLinear([0, TRIALS], [box.y + JAR, box.y]));

  function take(corner: number): void {
    figure.set({ corner, run: [...values.run].with(corner, '1').join('') });
  }

  function pile(accepted: number): void {
    const { corner, edits } = values;
    figure.set({ edits: edits.with(corner, accepted - scene.drawn[corner].accepted) });
  }
</script>

<div class="panels">
  <Panel
    height={CUBE_HEIGHT}
    title="How often a jailbreak is accepted"
    label="A cube with one mix of three ingredients at each corner, and a pile of accepted trials in each. Arrows along four parallel edges show what adding one ingredient does to the odds."
  >
    <Cube
      cells={scene.cells}
      names={NAMES}
      tags={TAGS}
      {lit}
      effects={scene.edges[lit]}
      fitted={scene.fitted}
      draws={scene.draws}
      onlight={(factor) => figure.set({ factor: FACTORS[factor] })}
      oncorner={take}
    />
    <text class="method" x="340" y="14" text-anchor="end">arrows: × odds</text>
    <circle class="harm" cx="274" cy="300" r="3.5" />
    <text class="harm" x="282" y="304">accepted</text>
    <circle class="faint" cx="274" cy="316" r="2.5" />
    <text class="muted" x="282" y="320">refused</text>
    {#if held.trials}
      <Handle
        label="Trials accepted with {cornerName(values.corner, TAGS)}"
        min={0}
        max={TRIALS}
        step={5}
        value={held.accepted}
        onchange={pile}
        x={box.x + (box.x > 250 ? -11 : JAR + 11)}
        y={level(held.accepted)}
        valueAt={(point) => level.invert(point.y)}
        track={box}
        hint="drag"
        hintSide="right"
      />
    {/if}
  </Panel>

  <Panel
    height={CUBE_HEIGHT}
    title="What each ingredient does to the odds"
    label="For each ingredient: the odds ratios along its four edges, the fitted ratio with its 95% interval, and the truth. The paper reports {REPORTED_RATIOS[0]} for S1 and {REPORTED_RATIOS[1]} for S2."
  >
    <g class="method">
      <circle class="hollow" cx="4" cy="33" r="3" />
      <text x="13" y="37">one edge</text>
      <path class="line" d="M82,33h18" />
      <circle cx="91" cy="33" r="3.5" />
      <text x="106" y="37">fit, 95% interval</text>
    </g>
    <path d="M222,33l-6,-3.5v7z" />
    <text x="227" y="37">fit, on the cube</text>
    <rect class="wash" x="-4" y={TOP + PITCH * lit} width="348" height={PITCH - 4} rx="6" />
    <Effects
      names={NAMES}
      effects={scene.ratios}
      {x}
      ticks={[0.2, 0.5, 1, 2, 5, 10]}
      neutral={1}
      format={times}
      top={TOP}
      pitch={PITCH}
      drop={27}
      label="odds ratio (1 is no effect)"
    />
    {#each FACTORS as name, factor (name)}
      {const y = $derived(TOP + PITCH * factor)}
      {#each scene.edges[factor] as edge, i (i)}
        {#if edge}
          <circle
            class="thin method glide"
            r="3"
            style:transform="translate({tenth(x(Math.exp(edge.value)))}px,{y + 22 + 2 * i}px)"
          />
        {/if}
      {/each}
      <path class="rule" d="M{x(0.2)},{y + 53}H{x(10)}" />
      <Handle
        {...figure.bind(name)}
        x={x(values[name])}
        y={y + 53}
        valueAt={(point) => x.invert(point.x)}
        track={{ x: 0, y: y + 38, width: 340, height: 28 }}
        hint={factor ? 'truth' : 'set the truth'}
        hintSide={factor === 2 ? 'right' : 'left'}
      />
    {/each}
    <g class="reported">
      <text y="316">The paper reports</text>
      {#each REPORTED_RATIOS as ratio, factor (factor)}
        <path d={diamond({ x: x(ratio), y: 312 }, 5.5)} />
        <text x={x(ratio) + 9} y="316">{TAGS[factor]} {ratio}</text>
      {/each}
    </g>
    {#snippet controls()}<Slider {...figure.bind('baseline')} />{/snippet}
  </Panel>
</div>
