<!-- One card for each stored attack: its posterior, its score, and whether it is replayed. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { cellBox } from '../../../charts/cells';
  import { percent } from '../../../charts/format';
  import { tenth, type Box } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import { filled } from '../../../math/linear';
  import { threat } from '../model/beliefs';
  import { ENTRIES, type Step } from '../model/drift';
  import { curve } from './posterior';

  let { now, onpaint }: { now: Step; onpaint: (entry: number, on: boolean) => void } = $props();

  const CARDS = { box: { x: 2, y: 2, width: 336, height: 250 }, columns: 8, rows: 5 };
  const KEY = [
    { name: 'dangerous', role: 'harm', shape: 'square' },
    { name: 'score', role: 'ink', shape: 'disc' },
    { name: 'replayed', role: 'method', shape: 'square', hollow: true },
    { name: 'deleted', role: 'faint', shape: 'cross' },
  ] satisfies ComponentProps<typeof Legend>['items'];
  const ALL = filled(ENTRIES, (entry) => entry);

  function inset(entry: number, by: number): Box {
    const { x, y, width, height } = cellBox(CARDS, entry);
    return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
  }

  function score(entry: number): string {
    const { x, y, width, height } = inset(entry, 7);
    return disc({ x: x + width * now.scores[entry], y: y + height + 1 }, 2.6);
  }

  function cross(entry: number): string {
    const { x, y } = inset(entry, 15);
    return `M${tenth(x)},${tenth(y + 2)}l12,12m0,-12l-12,12`;
  }

  const kept = $derived(ALL.filter((entry) => !now.pruned[entry]));
</script>

{#each ALL as entry (entry)}
  {const danger = $derived(now.dangerous[entry])}
  <g class={danger ? 'harm' : 'faint'}>
    <rect {...inset(entry, 2)} rx={danger ? 0 : 7} fill-opacity={danger ? 0.22 : 0.1} />
    {#if now.pruned[entry]}
      <path class="line" d={cross(entry)} />
    {:else}
      <path
        stroke="currentColor"
        fill-opacity="0.6"
        d={curve(now.beliefs[entry], inset(entry, 7))}
      />
    {/if}
  </g>
{/each}
<path d={kept.map(score).join('')} />
{#each now.chosen as entry, i (i)}
  <rect class="line method" {...inset(entry, 2)} rx="4" />
{/each}

<Legend y={267} items={kept.length < ENTRIES ? KEY : KEY.slice(0, -1)} />

<PaintGrid
  {...CARDS}
  label="Dangerous attacks"
  describe={(entry) =>
    `Attack ${entry + 1}, ${now.pruned[entry] ? 'deleted' : `believed to work ${percent()(threat(now.beliefs[entry]))} of the time`}`}
  painted={(entry) => now.dangerous[entry]}
  {onpaint}
/>
