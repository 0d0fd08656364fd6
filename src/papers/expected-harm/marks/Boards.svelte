<!-- The same entries ranked twice, with a line joining each one's two places. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { fixed, percent } from '../../../charts/format';
  import { filled } from '../../../math/linear';

  interface Props {
    entries: { name: string; success: number; harm: number; lit: boolean }[];
    /** What each board is scored on. */
    notes: [string, string];
    /** The harm that fills a bar. */
    fullHarm: number;
    /** The margin under the last place. */
    bottom: number;
    ontap?: (index: number) => void;
  }
  let { entries, notes, fullHarm, bottom, ontap }: Props = $props();

  const [TOP, WIDTH, RIGHT, MIDDLE] = [62, 134, 206, 170];
  const BEND = filled(13, (i) => i / 12);
  const eased = (part: number): number => (1 - Math.cos(Math.PI * part)) / 2;

  const boards = $derived([
    {
      x: 0,
      metric: 'success',
      title: 'By attack success',
      format: percent(1),
      full: 1,
      role: 'baseline',
    },
    {
      x: RIGHT,
      metric: 'harm',
      title: 'By expected harm',
      format: fixed(1),
      full: fullHarm,
      role: 'harm',
    },
  ] as const);
  const last = $derived(Math.max(1, entries.length - 1));
  const places = $derived(
    boards.map(({ metric }) => {
      const order = entries.toSorted((a, b) => a[metric] - b[metric]);
      return entries.map((entry) => order.indexOf(entry));
    }),
  );
</script>

{#each boards as { x, title, role }, board (x)}
  <Label {x} y={10} anchor="start" strong {role} text={title} />
  <Label {x} y={27} anchor="start" role="muted" text={notes[board]} />
{/each}
<Chart x={[0, RIGHT + WIDTH]} y={[last, 0]} top={TOP} {bottom}>
  <Label x={MIDDLE} y={0} dy={-12} role="muted" text="best" />
  <Label x={MIDDLE} y={last} dy={18} role="muted" text="worst" />
  {#each entries as entry, i (i)}
    {const [from, to] = $derived(places.map((board) => board[i]))}
    <Line
      data={BEND}
      x={(part) => WIDTH + 6 + part * (RIGHT - WIDTH - 12)}
      y={(part) => from + (to - from) * eased(part)}
      role={entry.lit ? 'grab' : 'faint'}
      width={entry.lit ? 3 : 1.5}
    />
    {#each boards as { x, metric, format, full, role }, board (metric)}
      <At {x} y={places[board][i]}>
        {#if ontap}
          <Tap
            box={{ x: 0, y: -16, width: WIDTH, height: 31 }}
            label="{entry.name}, by {metric}"
            pressed={entry.lit}
            ontap={() => ontap(i)}
          />
        {/if}
        <Label
          dy={-6}
          anchor="start"
          role={entry.lit || ontap ? 'grab' : 'ink'}
          strong={entry.lit}
          text={entry.name}
        />
        <Label dx={WIDTH} dy={-6} anchor="end" strong {role} text={format(entry[metric])} />
        <Band x={[0, WIDTH]} y={[4, 13]} />
        <Band x={[0, (WIDTH * entry[metric]) / full]} y={[4, 13]} {role} opacity={1} />
      </At>
    {/each}
  {/each}
</Chart>
