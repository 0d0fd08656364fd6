<!-- A small pile of concepts for each recipe: a row for each coverage, and cleaner data to the right. -->
<script
  lang="ts"
  generics="Run extends { domains: 'all' | 'one'; unsafe: string; safety: number[] }"
>
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { Format } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { swarm } from '../../../charts/pile';
  import { lowest } from '../model/measures';

  interface Props {
    runs: Run[];
    axis: {
      name: string;
      warp: (safety: number) => number;
      domain: number[];
      ends: number[];
      format: Format;
    };
    open: number[];
    onopen: (run: Run) => void;
  }
  let { runs, axis, open, onopen }: Props = $props();

  const ROWS = [
    { domains: 'all', name: 'Every shelf', top: 24, bottom: 166 },
    { domains: 'one', name: 'One shelf', top: 146, bottom: 44 },
  ];
  const [LEFT, PITCH, WIDTH, RIM] = [42, 75, 70, 6];
</script>

{#each ROWS as { domains, name, top, bottom } (name)}
  <Chart y={axis.domain} left={LEFT} {top} {bottom}>
    {#snippet children({ y, box })}
      <Label dy={-15} anchor="start" strong text={name} />
      <Axis side="left" ticks={axis.ends} format={axis.format} />
      {#each runs.filter((run) => run.domains === domains) as run, i (run.unsafe)}
        {const cell = $derived({
          x: LEFT + i * PITCH,
          y: box.y - RIM,
          width: WIDTH,
          height: box.height + 2 * RIM,
        })}
        {const middle = $derived(cell.x + WIDTH / 2)}
        {const worst = $derived(lowest(run.safety))}
        {const places = $derived(
          swarm(
            run.safety.map((safety) => y(axis.warp(safety))),
            { x: middle, pitch: 5, width: WIDTH - 10 },
          ),
        )}
        <rect
          class="wash"
          {...cell}
          rx="6"
          stroke="var(--grab)"
          stroke-width={run.safety === open ? 2 : 0}
        />
        <Crowd
          r={2.2}
          dots={places.map((place, c) =>
            c === worst
              ? { ...place, role: 'harm', shape: 'square', r: 3.4 }
              : { ...place, role: 'method' },
          )}
        />
        <Tap
          box={cell}
          label="{name}, {run.unsafe}% unsafe"
          pressed={run.safety === open}
          ontap={() => onopen(run)}
        />
        {#if domains === 'one'}
          <text class="muted" x={middle} y="257" text-anchor="middle">{run.unsafe}%</text>
        {/if}
      {/each}
    {/snippet}
  </Chart>
{/each}
<Label x={338} y={9} anchor="end" role="muted" text="height: {axis.name}" />
<Label x={190} y={270} role="muted" text="unsafe share of the data" />
