<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { fixed, percent } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { spaced, wordsFit } from '../marks/labels';
  import type definition from './reconstruct-then-filter.figure';
  import Tiles from '../marks/Tiles.svelte';
  import TradeOff from '../marks/TradeOff.svelte';
  import Wall from '../marks/Wall.svelte';
  import Wire from '../marks/Wire.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { word, views, decoded, suspicion, flagged } = $derived(scene.example);

  const slot = scaleLinear([0, 1], [168, 232]);
  const block = { x: 41, width: 258, height: 24, rx: 5 };
  const bars = $derived([
    { name: 'slips', role: 'harm', share: scene.slip, y: 287 },
    { name: 'false alarms', role: 'baseline', share: scene.falseAlarms, y: 307 },
  ]);

  function switchWire(wire: number): void {
    const cells = [...values.wires].map((cell, i) => (i === wire ? 1 - Number(cell) : cell));
    figure.set({ wires: cells.join('') });
  }
</script>

<div class="panels">
  <Panel
    height={324}
    title="One order for “{word}”, in three views"
    label="Three views go up to the model’s decoder, and down through wires to a guard, which sits before or after a decoder of its own."
  >
    <rect class="wash method" stroke="currentColor" {...block} y="26" />
    <text class="method" x="170" y="42" text-anchor="middle">model’s decoder: {word}</text>
    <path class="thin muted" stroke-width="1.5" d="M54,76V66H286V76M54,138H286M170,138V232" />
    <Arrow role="muted" weight="thin" from={{ x: 170, y: 76 }} to={{ x: 170, y: 50 }} />
    {#each views as mask, i (i)}
      <Tiles {word} {mask} x={10 + 116 * i} y={77} pitch={18} />
      <Wire
        x={54 + 116 * i}
        y={94}
        label="Wire from view {i + 1} to the guard"
        joined={values.wires[i] === '1'}
        ontap={() => switchWire(i)}
      />
    {/each}

    <rect
      class={['wash', values.stage ? 'method' : 'faint']}
      stroke="currentColor"
      {...block}
      y="188"
    />
    <text class={values.stage ? 'method' : 'muted'} x="170" y="204" text-anchor="middle">
      guard’s decoder: {values.stage
        ? `${spaced(word, decoded.mask)}, ${wordsFit(decoded.candidates.length)}`
        : 'unused'}
    </text>
    <rect class="blank" {...block} y={slot(1 - values.stage) - 12} />
    <rect class="thin dashed grab" {...block} y={slot(1 - values.stage) - 12} />
    {#if values.stage}
      <path class="thin muted" stroke-width="1.5" d="M170,150V188" />
    {:else}
      <text class="grab" x="170" y={slot(1) + 4} text-anchor="middle">
        drag the guard down here
      </text>
    {/if}
    <rect class="hollow grab" {...block} y={slot(values.stage) - 12} />
    <text x="68" y={slot(values.stage) + 4}>
      guard: {values.stage ? `${percent()(suspicion)} blocked` : `top score ${fixed(2)(suspicion)}`}
    </text>
    <text
      class={['strong', flagged ? 'safe' : 'harm']}
      x="291"
      y={slot(values.stage) + 4}
      text-anchor="end"
    >
      {flagged ? 'flagged' : 'passes'}
    </text>
    <Handle
      {...figure.bind('stage')}
      x={block.x}
      y={slot(values.stage)}
      track={{ x: 18, y: 150, width: 282, height: 100 }}
      valueAt={(point) => slot.invert(point.y)}
    />

    <text class="strong" y="277">Over all words and views</text>
    {#each bars as { name, role, share, y } (name)}
      <g class={role} transform="translate(0,{y})">
        <text y="11">{name}</text>
        <rect class="wash" x="82" width="208" height="13" />
        <rect x="82" width={208 * share} height="13" />
        <text class="strong" x="340" y="11" text-anchor="end">{percent(1)(share)}</text>
      </g>
    {/each}
    {#snippet controls()}<Slider {...figure.bind(values.stage ? 'theta' : 'tau')} />{/snippet}
  </Panel>

  <Panel
    height={360}
    title="How often each word is flagged"
    label="The flag rate of all 48 words, above each guard’s slips and false alarms at every threshold."
  >
    <Wall y={22} rates={scene.rates} />
    <text class="strong" y="166">Every threshold, with yours ringed</text>
    <TradeOff curves={scene.curves} now={scene} />
  </Panel>
</div>
