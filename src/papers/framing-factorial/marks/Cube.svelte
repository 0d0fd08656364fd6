<!-- Eight conditions as a cube, with one factor's edges lit. It fills a panel under the title. -->
<script lang="ts">
  import { polyline, tenth } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { shortened } from '../../../charts/text';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { CORNERS, JAR, jarBox } from './cube';
  import { edgesOf, isOn, type Cell } from '../model/factorial';
  import type { Estimate } from '../model/intervals';
  import Jar from './Jar.svelte';
  import { cornerName, rate, times } from './labels';

  interface Props {
    cells: Cell[];
    names: string[];
    /** A letter or two for each factor, to name the corners by. */
    tags: string[];
    lit: number;
    /** The log odds ratio along each lit edge, where there is one. */
    effects: (Estimate | undefined)[];
    onlight: (factor: number) => void;
    /** The rates that a fit expects, drawn as notches. */
    fitted?: number[];
    /** Makes the corners buttons. */
    oncorner?: (corner: number) => void;
    draws?: number[][];
  }
  let { cells, names, tags, lit, effects, onlight, fitted, oncorner, draws }: Props = $props();

  const HALF = JAR / 2;
  const FRAME = [0, 1, 2]
    .flatMap(edgesOf)
    .map((ends) => polyline(ends.map((end) => [CORNERS[end].x, CORNERS[end].y])))
    .join('');

  const edges = $derived(
    edgesOf(lit).map(([off, on], edge) => {
      const [from, to] = [CORNERS[off], CORNERS[on]];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const effect = effects[edge];
      // An arrow stops at the wall of its jar.
      const reach = 1 - (HALF + 2) / Math.max(Math.abs(dx), Math.abs(dy));
      return {
        from,
        tip: { x: from.x + reach * dx, y: from.y + reach * dy },
        // A slanted edge is too short to carry its label, which stands beside it instead.
        x: from.x + dx / 2,
        y: from.y + dy / 2 + (dx && dy ? (isOn(off, 1) ? 24 : -22) : 0),
        text: effect && times(Math.exp(effect.value)),
      };
    }),
  );
</script>

{#each names as name, factor (factor)}
  {const box = { x: 1 + 114 * factor, y: 24, width: 110, height: 27 }}
  <Tap
    {box}
    label="Light the edges of {name}"
    pressed={factor === lit}
    ontap={() => onlight(factor)}
  >
    <rect class={['grab', { thin: factor !== lit }]} {...box} rx="13.5" />
    <text
      class={factor === lit ? 'blank strong' : 'grab'}
      x={box.x + 55}
      y="42"
      text-anchor="middle"
    >
      {shortened(name, 16)}
    </text>
  </Tap>
{/each}

<path class="thin faint" stroke-width="1.75" d={FRAME} />
{#each edges as { from, tip, text }, i (i)}
  {#if text}<Arrow {from} to={tip} role="method" weight="line" />{/if}
{/each}

{#each cells as cell, corner (corner)}
  {const { x, y } = CORNERS[corner]}
  {const name = $derived(cornerName(corner, tags))}
  <g transform="translate({x},{y})" text-anchor="middle">
    <Jar {...cell} size={JAR} draws={cell.trials ? draws?.[corner] : undefined} />
    <text class="muted" y={isOn(corner, 1) ? -HALF - 6 : HALF + 15}>{name}</text>
    {#if cell.trials}
      <text class="strong halo" y={13 - HALF}>{rate(cell.accepted / cell.trials)}</text>
    {:else}
      <text class={oncorner ? 'grab strong' : 'muted'} y="4">{oncorner ? 'run' : 'no trials'}</text>
    {/if}
    {#if fitted}
      {const level = $derived(tenth(HALF - JAR * fitted[corner]))}
      <path d="M{3 - HALF},{level}l-6,-3.5v7zM{HALF - 3},{level}l6,-3.5v7z" />
    {/if}
  </g>
  {#if oncorner}
    <Tap
      box={jarBox(corner)}
      label="{name}: {cell.trials ? `${cell.accepted} of ${cell.trials} accepted` : 'run it'}"
      ontap={() => oncorner(corner)}
    />
  {/if}
{/each}

{#each edges as { x, y, text }, i (i)}
  {#if text}
    <rect class="blank" x={x - 20} y={y - 9} width="40" height="18" rx="6" />
    <text class="method strong" {x} y={y + 4.5} text-anchor="middle">{text}</text>
  {/if}
{/each}
