<!-- The pairs of letters in a text and in a blocked word, 250 units wide from 0,0. Shared ones are joined. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';

  interface Props {
    text: string;
    blocked: string;
    /** The pairs of each. */
    own: string[];
    theirs: string[];
  }
  let { text, blocked, own, theirs }: Props = $props();

  const DROP = 50;
  const across = (list: string[], i: number): number => 125 + 42 * (i - (list.length - 1) / 2);
  const threads = $derived(
    own.flatMap((pair, i) =>
      theirs.includes(pair)
        ? `M${across(own, i)},0L${across(theirs, theirs.indexOf(pair))},${DROP}`
        : [],
    ),
  );
</script>

{#snippet row(list: string[], other: string[], y: number)}
  {#each list as pair, i (pair)}
    {const shared = $derived(other.includes(pair))}
    <At x={across(list, i)} {y} role="baseline">
      <rect
        class={{ blank: !shared }}
        stroke={shared ? undefined : 'currentColor'}
        stroke-width="1.3"
        x="-17"
        y="-13.25"
        width="34"
        height="26.5"
        rx="7"
      />
      <text class={{ blank: shared }} y="4.5" text-anchor="middle">{pair}</text>
    </At>
  {/each}
{/snippet}

<path class="line baseline" d={threads.join('')} />
<Label x={125} y={-24} text="he reads “{text}”" />
{@render row(own, theirs, 0)}
{@render row(theirs, own, DROP)}
<Label x={125} y={DROP + 25} role="harm" text="blocked: “{blocked}”" />
