<!-- Edges rise from a sentence at `bottom`, through the first layer, to the torch at `top`. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Edge } from '../model/circuit';
  import { partOf, tokenRead } from '../model/components';
  import { PARTS } from './labels';
  import { CENTRES } from './Sentence.svelte';

  interface Props {
    edges: (Edge & { upstream: number })[];
    /** The position whose residual carries the signals. */
    receiver: number;
    top: number;
    bottom: number;
  }
  let { edges, receiver, top, bottom }: Props = $props();

  const DROPS = [26, 72, 106];
  const placed = $derived(
    edges.map((edge) => {
      const part = partOf(edge.component);
      const x = CENTRES[part ? tokenRead(edge.component) : receiver] + [14, -10, 0][part];
      const { channels } = edge;
      const on =
        channels.length > 3
          ? `${channels.length} channels`
          : `channel${channels.length > 1 ? 's' : ''} ${channels.map((k) => k + 1).join(', ')}`;
      const own = edge.upstream ? `\n${edge.upstream} signals of its own` : '';
      const text = `${part ? `head ${PARTS[part]}` : 'embedding'}\n${on}${part === 1 ? own : ''}`;
      return { ...edge, part, x, y: top + DROPS[part], text };
    }),
  );
</script>

{#each placed as { component, x, y, weight, upstream } (component)}
  <path
    class="thin method"
    stroke-width={tenth(1.5 + 12 * Math.max(0, weight))}
    d="M{x},{bottom}V{top + 72}C{x},{top + 30} 170,{top + 60} 170,{top}"
  />
  {#if upstream}
    {const from = $derived(CENTRES[receiver] - 14)}
    <path class="line dashed ink" d="M{from},{bottom}Q{from},{y} {x},{y}" />
  {/if}
{/each}
{#each placed as { component, part, x, y, text } (component)}
  {const right = $derived(x > 170)}
  {#if part}
    <circle class="hollow method" cx={x} cy={y} r="12" />
    <Label {x} {y} halo={false} strong role="method" text={PARTS[part]} />
    <!-- A row has room for one label. -->
    {#if placed.filter((edge) => edge.part === part).length === 1}
      <Label {x} {y} dx={right ? -18 : 32} role="method" {text} />
    {/if}
  {:else}
    <Label x={right ? 338 : 2} {y} anchor={right ? 'end' : 'start'} role="method" {text} />
  {/if}
{/each}
{#if !edges.length}
  <Label x={170} y={top + 60} role="muted" text="remove a stone to add a thread" />
{/if}
