<script lang="ts">
  import { max, sum } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { pile } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Ball from '../marks/Ball.svelte';
  import Posts from '../marks/Posts.svelte';
  import type definition from './three-corners.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { squares, before, after } = $derived(figure.scene);

  const PARAMS = ['a', 'b', 'c'] as const;
  const alone = $derived(!figure.shows('bars'));
  const adding = $derived(squares.some(({ added }) => added));
  const total = $derived(sum(squares, ({ count, added }) => count + Number(added)));
  const top = $derived(
    max([1.5, ...squares.flatMap(({ was, is }) => [was.surprise, is.surprise])])!,
  );

  /** The bars side by side, before the new ball or with it. */
  const bars = (when: 'was' | 'is'): { from: number; to: number; surprise: number }[] =>
    squares.map((square, i) => {
      const from = sum(squares.slice(0, i), (other) => other[when].share);
      return { from, to: from + square[when].share, surprise: square[when].surprise };
    });
  const outline = $derived(
    bars('was')
      .filter(({ from, to }) => to > from)
      .flatMap(({ from, to, surprise }) => [
        [from, surprise],
        [to, surprise],
      ]),
  );
</script>

{#snippet row(name: string, line: number, role: string, texts: string[])}
  <Label y={0} dx={-12} dy={line} {role} text={name} />
  {#each squares as square, i (i)}
    <Label
      x={square.name}
      y={0}
      dy={line}
      {role}
      strong
      size={alone ? 18 : undefined}
      text={texts[i]}
    />
  {/each}
{/snippet}

{#snippet sliders()}{#each PARAMS as name (name)}<Slider {...figure.bind(name)} />{/each}{/snippet}

<div class="panels">
  <Panel
    height={320}
    controls={figure.shows('counts') ? sliders : undefined}
    label="Balls in three squares, and their entropy drawn as the area of three bars."
  >
    <Chart
      x={scaleBand().domain(squares.map(({ name }) => name))}
      left={58}
      right={12}
      top={alone ? 70 : 8}
      bottom={alone ? 130 : 254}
    >
      {#snippet children({ x, box })}
        {#each squares as { name, count, added }, i (name)}
          {const square = $derived({ ...box, x: x(name) - x.band / 2, width: x.band })}
          {const pitch = $derived(alone && total < 8 ? 38 : 20)}
          <rect class="wash" stroke="var(--rule)" {...square} />
          <Label
            x={name}
            dy={11}
            halo={false}
            strong
            role={figure.shows('next') ? 'grab' : 'ink'}
            text={name}
          />
          {#each pile( count + Number(added), { x: x(name), y: box.y + box.height, pitch, width: x.band } ) as place, j (j)}
            <Ball {...place} r={pitch / 2 - 1} role={j < count ? 'ink' : 'method'} />
          {/each}
          <Show part="next">
            <Tap
              box={square}
              label="One more ball in {name}"
              pressed={added}
              ontap={() => figure.set({ next: added ? 'none' : PARAMS[i] })}
            />
          </Show>
        {/each}
        <Posts />
        {@render row(
          'share',
          alone ? 22 : 14,
          'ink',
          squares.map(({ count, added }) =>
            count || added ? `${count + Number(added)}/${total}` : '0',
          ),
        )}
        <Show part="gains">
          {@render row(
            'gain',
            33,
            'baseline',
            squares.map(({ gain }) => fixed(3)(gain)),
          )}
        </Show>
        <Show part="rewards">
          {@render row(
            'reward',
            52,
            'method',
            squares.map(({ reward }) => fixed(2)(reward)),
          )}
        </Show>
      {/snippet}
    </Chart>
    <Show part="bars">
      <Chart y={[0, top]} left={58} right={12} top={156} bottom={22}>
        <Axis side="left" ticks={[0, 1]} label="surprise" />
        <Axis side="bottom" ticks={[0, 1]} />
        <Label x={0.5} y={0} dy={13} role="muted" text="share" />
        {#each bars('is') as { from, to, surprise }, i (i)}
          <Band x={[from, to]} y={[0, surprise]} role="method" opacity={0.2} outlined />
          {#if to - from > 0.22}
            <Label
              x={(from + to) / 2}
              y={0}
              dy={-11}
              halo={false}
              text="{squares[i].name}: {fixed(3)(surprise)}"
            />
          {/if}
        {/each}
        {#if adding}<Line data={outline} x={([x]) => x} y={([, y]) => y} dashed width={1.5} />{/if}
        <Label
          dy={-12}
          anchor="start"
          strong
          text={adding
            ? `area: was ${fixed(3)(before)}, now ${fixed(3)(after)}`
            : `area: ${fixed(3)(before)}`}
        />
      </Chart>
    </Show>
  </Panel>
</div>
