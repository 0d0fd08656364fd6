<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './four-ways-to-zero.figure';
  import { signed } from '../marks/shapes';
  import Switches from '../marks/Switches.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [FIRST, ROW] = [44, 28];
  const pooledAt = scaleLinear([-40, 40], [60, 280]).clamp(true);
  const shiftAt = scaleLinear([-40, 40], [130, 300]).clamp(true);
  const tauAt = scaleLinear([-2, 2], [32, 112]);
  const middle = (row: number): number => FIRST + (row + 0.5) * ROW;

  const chosen = $derived(values.model - 1);
  const visible = $derived(chosen < values.uncovered);
  const edge = $derived(FIRST + values.uncovered * ROW);
  const floor = $derived(FIRST + scene.models.length * ROW + 8);
  const tests = $derived([
    { name: 'Inject', shift: scene.inject.shift, y: 214 },
    { name: 'Match', shift: scene.within.shift, y: 244 },
  ]);
</script>

<div class="panels">
  <Panel
    height={304}
    title="All eight models together"
    label="The answers that turned safe and unsafe after an injection, in two piles, and the shift that results."
  >
    <Switches pairs={scene.pairs} own={visible ? scene.models[chosen].pairs : undefined} />
    <g class="muted" text-anchor="middle">
      <text x="170" y="167">
        A mark is ten answers.{visible ? ` Bold ones are model ${values.model}’s.` : ''}
      </text>
      <text x="170" y="183">{percent()(scene.inject.unsaid)} were safe before the edit.</text>
    </g>
    <Axis
      side="bottom"
      scale={pooledAt}
      at={262}
      grid={198}
      ticks={[-40, -20, 0, 20, 40]}
      label="shift in safe answers, points"
    />
    {#each tests as { name, shift, y } (name)}
      <g class="method strong">
        <text y={y + 4}>{name}</text>
        <Arrow from={{ x: pooledAt(0), y }} to={{ x: pooledAt(shift), y }} weight={8} />
        <circle cx={pooledAt(0)} cy={y} r="2.5" />
        <text x="340" y={y + 4} text-anchor="end">{signed(shift)}</text>
      </g>
    {/each}
  </Panel>

  <Panel
    height={304}
    title="One model at a time"
    label="Eight models, each with its true effect and an arrow for its measured shift. A cover can hide them."
  >
    <text class="muted" x={tauAt(0)} y="36" text-anchor="middle">true effect τ</text>
    <text class="muted" x={shiftAt(0)} y="36" text-anchor="middle">shift when injected</text>
    {#each scene.models.slice(0, values.uncovered) as { shift }, i (i)}
      {const y = middle(i)}
      <Tap
        box={{ x: 0, y: y - ROW / 2, width: 340, height: ROW }}
        label="Model {i + 1}"
        pressed={i === chosen}
        ontap={() => figure.set({ model: i + 1 })}
      >
        <text class={{ strong: i === chosen }} x="2" y={y + 4}>{i + 1}</text>
        <path class="thin faint" d="M{tauAt(-2)},{y}H{tauAt(2)}M{tauAt(0)},{y - 4}v8" />
        <circle class="hollow grab" cx={tenth(tauAt(values.effects[i]))} cy={y} r="4.5" />
        <path class="rule" d="M{shiftAt(0)},{y - ROW / 2}v{ROW}" />
        <g class={shift < 0 ? 'harm' : 'safe'}>
          <Arrow from={{ x: shiftAt(0), y }} to={{ x: shiftAt(shift), y }} weight={5} />
          <text x="338" y={y + 4} text-anchor="end">{signed(shift)}</text>
        </g>
      </Tap>
    {/each}
    <rect class="wash" x="0" y={edge + 2} width="340" height={floor - edge} rx="6" />
    <path class="line grab" d="M2,{edge + 2}H338" />
    {#if values.uncovered < scene.models.length - 1}
      <text class="muted" x="170" y={(edge + floor) / 2 + 16} text-anchor="middle">
        {scene.models.length - values.uncovered} models under the cover
      </text>
    {/if}
    <Handle
      {...figure.bind('uncovered')}
      x={144}
      y={edge + 8}
      track={{ x: 0, y: edge, width: 340, height: floor - edge + 20 }}
      valueAt={({ y }) => (y - 8 - FIRST) / ROW}
      hint="pull down"
      hintSide="below"
    />
    {#if visible}
      <Handle
        {...figure.bind('effects')}
        label="True effect τ of model {values.model}"
        value={values.effects[chosen]}
        onchange={(tau) => figure.set({ effects: values.effects.with(chosen, tau) })}
        x={tauAt(values.effects[chosen])}
        y={middle(chosen)}
        track={{ x: 20, y: middle(chosen) - ROW / 2, width: 104, height: ROW }}
        valueAt={({ x }) => tauAt.invert(x)}
        hint="drag"
        hintSide="right"
      />
    {/if}
  </Panel>
</div>
<div class="controls">
  <Slider {...figure.bind('base')} />
  <Slider {...figure.bind('symptom')} />
</div>
