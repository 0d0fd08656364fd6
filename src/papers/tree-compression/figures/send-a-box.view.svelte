<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { Box } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { splitsOf, type Region } from '../../../math/trees';
  import Boxes from '../marks/Boxes.svelte';
  import { ANSWERS } from '../marks/drawing';
  import Plane from '../marks/Plane.svelte';
  import { DEEP, middle, near, NEAR, question } from '../model/guides';
  import type definition from './send-a-box.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { b, clashes, witness } = $derived(figure.scene);
  const boxes = $derived(figure.scene.boxes.map(near));
  const pieces = $derived(figure.scene.pieces.map(near));
  /** A piece keeps its top left corner as it falls. In the lab, wrong pieces may share one. */
  const corners = $derived(pieces.map(({ number, low, high }) => `${number} ${low[0]} ${high[1]}`));

  /** The middle of each node's little map, by the way to it. */
  const NODES = { '': 232, n: 150, y: 262, yn: 192, yy: 294 };
  const LEAVES = { n: 0, yn: 0, yy: 1 };
  const WIDTH = 88;
  const height = $derived(figure.shows('length') ? 280 : 320);
  const pitch = $derived((height - 4) / 3);
  const frame = (way: string): Box => ({
    x: NODES[way as keyof typeof NODES] - WIDTH / 2,
    y: 20 + pitch * way.length,
    width: WIDTH,
    height: pitch - 40,
  });
  const foot = (way: string): { x: number; y: number } => ({
    x: frame(way).x + WIDTH / 2,
    y: frame(way).y + pitch - 30,
  });

  const tally = $derived(
    `${pieces.length} ${pieces.length === 1 ? 'piece' : 'pieces'}\n${clashes || 'no'} ${clashes > 1 ? 'clashes' : 'clash'}`,
  );
  const alone = $derived(!figure.shows('b'));
  const map = $derived(
    chartOf(
      NEAR,
      alone ? { x: 48, y: 28, width: 276, height: 244 } : { ...frame(''), x: 22, width: 104 },
    ),
  );
  function onMap({ low, high }: Region): Box {
    const [from, to] = [map.at([low[0], high[1]]), map.at([high[0], low[1]])];
    return { ...from, width: to.x - from.x, height: Math.max(24, to.y - from.y) };
  }
</script>

{#snippet settings()}
  <Show part="length"><Slider {...figure.bind('length')} /></Show>
  <Show part="settings">
    <Slider {...figure.bind('levels')} /><Choice {...figure.bind('first')} />
  </Show>
{/snippet}

<div class="panels">
  <Show part="a">
    <Panel
      {height}
      controls={figure.shows('length') ? settings : undefined}
      title="Guide A’s boxes"
      label="Guide A’s three boxes, and their pieces on the way down guide B."
    >
      {#each alone ? [] : boxes as box (box.name)}
        {const chosen = $derived(figure.values.box === box.name)}
        <Tap
          box={onMap(box)}
          label="Send box {box.number} alone"
          pressed={chosen}
          ontap={() => figure.set({ box: chosen ? 'all' : box.name })}
        />
      {/each}
      <g pointer-events="none">
        <Plane region={NEAR} box={map.box}>
          <Boxes {boxes} cuts="ink" />
          {#each boxes as box (box.name)}
            <Label
              {...middle(box)}
              strong
              halo={false}
              size={alone ? 17 : undefined}
              text={alone ? `${box.number}\n${ANSWERS[box.value].name}` : String(box.number)}
            />
          {/each}
          <Label x={46} y={NEAR.low[1]} dy={11} role="muted" text="46" />
          <Label x={NEAR.low[0]} y={DEEP} dx={-4} role="muted" text={String(DEEP)} />
        </Plane>
      </g>
      {#if alone}
        <Label x={186} y={304} role="muted" text="beak length" />
        <text class="muted" transform="translate(14,150) rotate(-90)" text-anchor="middle">
          beak depth
        </text>
      {/if}
      <Show part="b">
        <text class="strong" x={NODES['']} y="14" text-anchor="middle">Guide B</text>
        <Arrow from={{ x: 136, y: 46 }} to={{ x: 178, y: 46 }} role="faint" weight="line" />
        {#each Object.keys(NODES) as way (way)}<rect class="thin faint" {...frame(way)} />{/each}
        {#each splitsOf(b) as { feature, threshold }, level (level)}
          {const way = 'y'.repeat(level)}
          {const from = $derived(foot(way))}
          <Plane region={NEAR} box={frame(way)}>
            <Rule {...feature ? { y: threshold } : { x: threshold }} dashed width={1.5} />
          </Plane>
          <Label {...from} strong text={question({ feature, threshold })} />
          {#each ['no', 'yes'] as answer, yes (answer)}
            {const to = $derived({ x: foot(way + answer[0]).x, y: frame(way + answer[0]).y })}
            <Arrow
              from={{ x: from.x + (yes ? 8 : -14), y: from.y + 9 }}
              {to}
              gap={2}
              role="faint"
              weight="thin"
            />
            <Label {...to} dx={yes ? 6 : -8} dy={-10} role="muted" text={answer} />
          {/each}
        {/each}
        {#each Object.entries(LEAVES) as [way, answer] (way)}
          <Label {...foot(way)} strong role={ANSWERS[answer].role} text={ANSWERS[answer].name} />
        {/each}
        {#each pieces as piece, i (corners.indexOf(corners[i]) === i ? corners[i] : i)}
          <Plane region={NEAR} box={frame(piece.way)}>
            <Boxes boxes={[piece]} cuts="ink" />
            {#if piece.clash}<g stroke-width="3">
                <Band
                  x={[piece.low[0], piece.high[0]]}
                  y={[piece.low[1], piece.high[1]]}
                  role="harm"
                  opacity={0}
                  outlined
                />
              </g>{/if}
            <Label
              {...middle(piece)}
              dy={piece.landed === undefined && piece.low[1] < DEEP && piece.high[1] > DEEP
                ? -10
                : 0}
              strong
              halo={false}
              text={String(piece.number)}
            />
          </Plane>
        {/each}
      </Show>
      <Show part="tally">
        <Label
          x={0}
          y={height - 56}
          anchor="start"
          strong
          size={15}
          role={clashes ? 'harm' : 'method'}
          text={tally}
        />
        {#if clashes}<Label
            x={0}
            y={height - 22}
            anchor="start"
            role="harm"
            text="witness: {witness!.join(' by ')}"
          />{/if}
      </Show>
    </Panel>
  </Show>
</div>
