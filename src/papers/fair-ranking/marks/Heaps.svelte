<!-- The tables and the deck on one scale, filling a chart. Each stored number is a square. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import { whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';

  let { tableSize, deckSize }: { tableSize: number; deckSize: number } = $props();

  const [CAPTION, GUTTER] = [38, 10];
  const layout = getLayout();
  const { box } = $derived(layout());
  const room = $derived(Math.min(box.width / 2 - GUTTER, box.height - CAPTION));
  const sideOf = (count: number): number => Math.ceil(Math.sqrt(count));
  const pitch = travel(() => room / sideOf(Math.max(tableSize, deckSize)));
  const heaps = $derived([
    { name: 'the tables', count: tableSize, role: 'baseline', x: 0.25 },
    { name: 'the deck', count: deckSize, role: 'method', x: 0.75 },
  ]);

  /** Dashed rows, in squares, since there may be thousands. */
  function rows(count: number): string {
    const side = sideOf(count);
    return filled(
      Math.ceil(count / side),
      (row) => `M${-side / 2},${-row - 0.5}h${Math.min(side, count - row * side)}`,
    ).join('');
  }
</script>

<Chart bottom={CAPTION}>
  {#each heaps as { name, count, role, x } (name)}
    <At {x} y={0} {role}>
      <path
        class="thin"
        transform="scale({pitch.current.toFixed(3)})"
        stroke-width="0.8"
        stroke-dasharray="0.8 0.2"
        d={rows(count)}
      />
      <Label dy={CAPTION / 2} strong text={`${name}\n${whole(count)} numbers`} />
    </At>
  {/each}
</Chart>
