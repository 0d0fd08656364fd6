<!-- Edges rise from a sentence at y = 180, through the first layer, to the traced head. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import type { Edge } from '../model/circuit';
  import { partOf, tokenRead } from '../model/components';
  import { PARTS } from './labels';
  import { CENTRES } from './Sentence.svelte';

  interface Props {
    edges: (Edge & { upstream: number })[];
    /** The position whose residual carries the signals. */
    receiver: number;
  }
  let { edges, receiver }: Props = $props();

  const HEIGHTS = [68, 112, 146];
  const placed = $derived(
    edges.map((edge) => {
      const part = partOf(edge.component);
      const x = CENTRES[part ? tokenRead(edge.component) : receiver] + [14, -10, 0][part];
      const { channels } = edge;
      const label =
        channels.length > 3
          ? `${channels.length} channels`
          : `channel${channels.length > 1 ? 's' : ''} ${channels.map((k) => k + 1).join(', ')}`;
      return { ...edge, part, x, y: HEIGHTS[part], label };
    }),
  );
</script>

{#each placed as { component, x, y, weight, upstream } (component)}
  <path
    class="thin method"
    stroke-width={tenth(1 + 10 * Math.max(0, weight))}
    d="M{x},180V100C{x},66 157,90 157,54"
  />
  {#if upstream}
    <path
      class="thin dashed ink"
      d="M{CENTRES[receiver] - 14},180Q{CENTRES[receiver] - 14},{y} {x},{y}"
    />
  {/if}
{/each}
{#each placed as { component, part, x, y, label } (component)}
  {const right = $derived(x > 157)}
  <g class="method" text-anchor={right ? 'end' : 'start'}>
    {#if part}
      <circle class="hollow" cx={x} cy={y} r="11" />
      <text class="strong" {x} y={y + 4.5} text-anchor="middle">{PARTS[part]}</text>
      <!-- A row has room for one label. -->
      {#if placed.filter((edge) => edge.part === part).length === 1}<text
          class="halo"
          x={x + (right ? -16 : 30)}
          y={y + 4.5}
        >
          {label}
        </text>{/if}
    {:else}
      <text class="strong" x={right ? 326 : -12} y={y - 15}>embedding</text>
      <text class="halo" x={right ? 326 : -12} {y}>{label}</text>
    {/if}
  </g>
{/each}
{#if !edges.length}
  <text class="muted" x="157" y="120" text-anchor="middle">remove a stone to add a wire</text>
{/if}
<rect class="hollow method" x="87" y="26" width="140" height="28" rx="8" />
<text class="method strong" x="157" y="44.5" text-anchor="middle">second-layer head</text>
