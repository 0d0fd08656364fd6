<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import { diamond, disc, square } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { wordsFit } from '../marks/labels';
  import { DEFAULT_TAU } from '../model/filter';
  import type definition from './pieces-add-up.figure';
  import { COUNTS, MOST_VIEWS } from '../model/stacks';
  import Tiles from '../marks/Tiles.svelte';
  import Wall from '../marks/Wall.svelte';
  import { hides, POSITIONS } from '../model/words';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PITCH = 28;
  const rowY = (row: number): number => 24 + row * PITCH;
  const meter = scaleLinear([0, 1], [160, 280]);
  const x = scaleLinear([1, MOST_VIEWS], [58, 316]);
  const y = scaleLinear([0, 1], [212, 52]);
  const CURVES = [
    { fill: 'repeated', role: 'baseline', glyph: square, size: 7, keyX: 6 },
    { fill: 'random', role: 'ink', glyph: disc, size: 4, keyX: 98 },
    { fill: 'complementary', role: 'method', glyph: diamond, size: 5, keyX: 184 },
  ] as const;

  function flip(tile: number): void {
    const cells = [...values.flipped].map((cell, i) => (i === tile ? 1 - Number(cell) : cell));
    figure.set({ flipped: cells.join('') });
  }
  /** A fresh deal starts with no tile turned over. */
  const redeal = (changes: Partial<typeof values>): void =>
    figure.set({ ...changes, flipped: values.flipped.replaceAll('1', '0') });
</script>

<div class="panels">
  <Panel
    height={332}
    label="A stack of views, each with the filter’s meter, above their merged letters and the words that still fit."
  >
    <text class="grab strong" y="14">Tap any tile</text>
    <text class="strong" x={meter(0)} y="14">The filter, view by view</text>
    <!-- Each letter runs down from the first view that shows it to the merged row. -->
    {#each POSITIONS as i (i)}
      {const row = $derived(scene.stack.findIndex(({ mask }) => !hides(mask, i)))}
      {#if row >= 0}
        <rect
          class="method"
          fill-opacity="0.18"
          x={9 + i * PITCH}
          y={rowY(row)}
          width="11"
          height={177 - rowY(row)}
        />
      {/if}
    {/each}
    {#each scene.stack as { mask, score }, row (row)}
      {const flagged = $derived(score >= DEFAULT_TAU)}
      <Tiles
        word={values.word}
        {mask}
        x={2}
        y={rowY(row)}
        pitch={PITCH}
        name="View {row + 1}: hide"
        ontap={(i) => flip(5 * row + i)}
      />
      <g transform="translate(0,{rowY(row)})">
        <rect class="wash" x={meter(0)} y="6" width={meter(1) - meter(0)} height="13" />
        <rect class="baseline" x={meter(0)} y="8" width={meter(score) - meter(0)} height="9" />
        <path class="thin ink" stroke-width="1.5" d="M{meter(DEFAULT_TAU)},2v21" />
        <text class={flagged ? 'safe' : 'harm'} x="340" y="17" text-anchor="end">
          {flagged ? 'flagged' : 'passes'}
        </text>
      </g>
    {/each}
    {#if values.views < MOST_VIEWS}
      {const box = $derived({ x: meter(0), y: rowY(values.views), width: 120, height: 25 })}
      <Tap {box} label="Add a view" ontap={() => figure.set({ views: values.views + 1 })}>
        <rect class="grab" fill-opacity="0.13" {...box} rx="12" />
        <text class="grab strong" x={meter(0.5)} y={box.y + 17} text-anchor="middle">
          + add a view
        </text>
      </Tap>
    {/if}
    <path class="thin ink" d="M0,169H340" />
    <Tiles word={values.word} mask={scene.merged.mask} x={2} y={177} pitch={PITCH} role="method" />
    <text class="strong" x={meter(0)} y="186">The decoder, all together</text>
    <text class="strong method" x={meter(0)} y="202">
      {wordsFit(scene.merged.candidates.length)}
    </text>
    <Wall y={212} fitting={scene.merged.candidates} />
    {#snippet controls()}
      <Choice {...figure.bind('word')} onchange={(word) => redeal({ word })} />
    {/snippet}
  </Panel>

  <Panel
    height={272}
    title="How often the decoder guesses right"
    label="Average recovery against the number of views, for repeated, random and complementary views."
  >
    <Axis
      side="left"
      scale={y}
      at={44}
      grid={330}
      ticks={[0, 0.25, 0.5, 0.75, 1]}
      format={percent()}
    />
    <Axis side="bottom" scale={x} at={232} ticks={COUNTS} label="views in the stack" />
    <path class="thin grab" d="M{x(values.views)},{y(1)}V{y(0)}" />
    {#each CURVES as { fill, role, glyph, size, keyX } (fill)}
      {const points = $derived(
        scene.curves[fill].map((recovery, i): [number, number] => [x(i + 1), y(recovery)]),
      )}
      {const chosen = $derived(fill === values.fill)}
      <g class={role}>
        <path class={chosen ? 'line' : 'thin'} d={polyline(points)} />
        <path d={[[keyX, 31], ...points].map(([x, y]) => glyph({ x, y }, size)).join('')} />
        <text class={{ strong: chosen }} x={keyX + 10} y="35">{fill}</text>
      </g>
    {/each}
    <circle class="thin ink" stroke-width="2" cx={x(values.views)} cy={y(scene.average)} r="8" />
    <Handle
      {...figure.bind('views')}
      x={x(values.views)}
      y={y(0)}
      track={{ x: 44, y: y(1), width: 296, height: 200 }}
      valueAt={(point) => x.invert(point.x)}
      hint="drag"
    />
    {#snippet controls()}
      <Choice {...figure.bind('fill')} onchange={(fill) => redeal({ fill })} />
      <Slider {...figure.bind('k')} onchange={(k) => k !== values.k && redeal({ k })} />
    {/snippet}
  </Panel>
</div>
