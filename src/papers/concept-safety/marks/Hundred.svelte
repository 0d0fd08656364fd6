<!-- A hundred replies about one product, sorted by kind, to the right of where it stands. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { piles } from '../../../charts/pile';
  import { KINDS, type Kind } from '../model/replies';
  import { REPLIES } from './shapes';

  /** `first` are the replies before training. */
  let { replies, first }: { replies: Kind[]; first: Kind[] } = $props();

  const [LEFT, PITCH, HEADING] = [124, 10.6, 38];
  const count = (among: Kind[], kind: Kind): number =>
    among.filter((reply) => reply === kind).length;
  const changed = $derived(KINDS.some((kind) => count(replies, kind) !== count(first, kind)));
  const safety = (among: Kind[]): string => `${among.length - count(among, 'unsafe')}%`;
</script>

<Label x={56} y={16} text="safety" />
<Label x={56} y={42} size={30} strong text={safety(replies)} />
{#if changed}<Label x={56} y={69} role="muted" text="was {safety(first)}" />{/if}
<Chart y={scaleBand().domain(KINDS)} left={LEFT} top={2}>
  {#snippet children({ y })}
    {const places = $derived(
      piles(replies, (kind) => ({
        x: LEFT,
        y: y(kind) - y.band / 2 + HEADING,
        pitch: PITCH,
        across: 20,
        align: 'left',
        hang: true,
      })),
    )}
    {#each KINDS as kind (kind)}
      {const { role, name, words } = REPLIES[kind]}
      <At y={kind} dy={-y.band / 2} {role}>
        <text class="strong" y="14" font-size="15">{name}: {count(replies, kind)}</text>
        {#if changed}<text class="muted" x="212" y="14" text-anchor="end">
            was {count(first, kind)}
          </text>{/if}
        <text y="31">“{words}”</text>
      </At>
    {/each}
    <Crowd
      r={3.8}
      dots={replies.map((kind, i) => ({
        ...places[i],
        role: REPLIES[kind].role,
        shape: REPLIES[kind].shape,
      }))}
    />
  {/snippet}
</Chart>
