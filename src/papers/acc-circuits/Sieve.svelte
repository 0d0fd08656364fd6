<!-- Every candidate: a column for each component and a row for each channel. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { tenth, type Point } from '../../charts/geometry';
  import PaintGrid from '../../charts/PaintGrid.svelte';
  import { filled } from '../../math/linear';
  import { candidate, channelOf, componentOf } from './acc';
  import { HEAD_SIZE } from './attention';
  import { COMPONENTS, tokenRead } from './components';
  import { componentName } from './labels';

  interface Props {
    words: string[];
    sigmas: number[];
    credit: number[];
    removed: number[];
    onpaint: (id: number, on: boolean) => void;
  }
  let { words, sigmas, credit, removed, onpaint }: Props = $props();

  const [ACROSS, DOWN] = [17, 20];
  const box = { x: 50, y: 108, width: COMPONENTS * ACROSS, height: HEAD_SIZE * DOWN };
  const centre = (id: number): Point => ({
    x: box.x + (componentOf(id) + 0.5) * ACROSS,
    y: box.y + (channelOf(id) + 0.5) * DOWN,
  });
  const idAt = (cell: number): number =>
    candidate(cell % COMPONENTS, Math.floor(cell / COMPONENTS));

  const largest = $derived(max(credit, Math.abs) || 1);
  const marks = $derived(
    credit
      .map((value, id) => ({ id, value, r: tenth(7 * Math.sqrt(Math.abs(value) / largest)) }))
      .filter(({ r }) => r >= 0.6),
  );
</script>

<rect class="wash" {...box} />
<path
  class="rule"
  d={filled(COMPONENTS + 1, (c) => `M${box.x + c * ACROSS},${box.y}v${box.height}`).join('') +
    filled(HEAD_SIZE + 1, (k) => `M${box.x},${box.y + k * DOWN}h${box.width}`).join('')}
/>
{#each ['A', 'B'] as head, h (head)}
  {const x = $derived(box.x + (1 + 8 * h) * ACROSS)}
  <path class="thin faint" d="M{x},26V{box.y + box.height}" />
  <text x={x + 6} y="38">head {head}, reading…</text>
{/each}
{#each filled(COMPONENTS, (c) => c) as c (c)}
  <text
    class={{ muted: c }}
    transform="translate({box.x + c * ACROSS + 13},{box.y - 5}) rotate(-90)"
  >
    {c ? words[tokenRead(c)] : 'embedding'}
  </text>
{/each}
<text class="muted" y="87">channel,</text>
<text class="muted" y="102">strength</text>
{#each sigmas as sigma, k (k)}
  <text y={box.y + k * DOWN + 15}>{k + 1}</text>
  <rect
    class="faint"
    x="12"
    y={box.y + k * DOWN + 6}
    width={tenth((33 * sigma) / sigmas[0])}
    height="8"
  />
{/each}
{#each marks as { id, value, r } (id)}
  {const { x, y } = $derived(centre(id))}
  {#if value > 0}
    <rect class="method" x={tenth(x - r)} y={tenth(y - r)} width={2 * r} height={2 * r} />
  {:else}
    <circle class="thin harm" cx={x} cy={y} {r} />
  {/if}
{/each}
{#each removed as id (id)}
  {const { x, y } = $derived(centre(id))}
  <path
    class="line"
    style:stroke="var(--page)"
    style:stroke-width="4.5px"
    d="M{x - 6},{y + 7}l12,-14"
  />
  <path class="line grab" d="M{x - 8.5},{y - 10}h17v20h-17v-20m0,20l17,-20" />
{/each}
<PaintGrid
  {box}
  columns={COMPONENTS}
  rows={HEAD_SIZE}
  label="Candidates to remove"
  describe={(cell) =>
    `Channel ${channelOf(idAt(cell)) + 1} of ${componentName(cell % COMPONENTS, words)}${credit[idAt(cell)] > 0.1 * largest ? ', high credit' : ''}`}
  painted={(cell) => removed.includes(idAt(cell))}
  onpaint={(cell, on) => onpaint(idAt(cell), on)}
/>
