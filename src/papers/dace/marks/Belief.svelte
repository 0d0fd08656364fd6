<!-- One stored attack as a large card that fills its chart: its tallies, and the curve that they give. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { fixed, plain } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Show from '../../../charts/Show.svelte';
  import { filled } from '../../../math/linear';
  import { rounded } from '../../../math/scalar';
  import { threat, type Belief } from '../model/beliefs';
  import { density } from '../model/posterior';
  import Ball from './Ball.svelte';

  interface Props {
    name: string;
    belief: Belief;
    /** Without one, the curve's mean is marked. */
    draw?: { value: number; won: boolean };
    /** Gives the tallies the whole card. */
    large?: boolean;
  }
  let { name, belief, draw, large }: Props = $props();

  const CHANCES = filled(80, (i) => (i + 0.5) / 80);
  const height = $derived(density(belief));
  const tallies = $derived([
    { words: 'got through: s', count: belief.s, role: 'harm' },
    { words: 'stopped: f', count: belief.f, role: 'safe' },
  ]);
</script>

<Band opacity={0.08} outlined round={10} />
<Label dx={12} dy={16} strong halo={false} text={name} />
{#each tallies as { words, count, role }, i (role)}
  <At dx={large ? 12 : 12 + 160 * i} dy={large ? 52 + 76 * i : 35} {role}>
    <Label
      anchor="start"
      halo={false}
      strong
      size={large ? 16 : undefined}
      text="{words} = {plain(rounded(count, 1))}"
    />
    {#if large}{#each filled(Math.round(count), (j) => j) as j (j)}<Ball
          x={16 + 36 * j}
          y={32}
          r={15}
          {role}
        />{/each}{/if}
  </At>
{/each}
<Show part="curve">
  <Chart
    y={[0, Math.max(3, ...CHANCES.map(height))]}
    left={14}
    right={14}
    top={draw ? 46 : 72}
    bottom={draw ? 23 : 6}
  >
    <Area data={CHANCES} x={(p) => p} y={height} role="method" />
    <Line data={CHANCES} x={(p) => p} y={height} role="method" />
    {#if draw}
      <At x={draw.value} y={0}><circle class={{ hollow: !draw.won }} r="5" /></At>
      <Label
        x={draw.value}
        y={0}
        dy={13}
        anchor={draw.value > 0.5 ? 'end' : 'start'}
        halo={false}
        strong={draw.won}
        text="drew {fixed(2)(draw.value)}{draw.won ? ': replayed' : ''}"
      />
    {:else}
      <Rule x={threat(belief)} dashed label="mean {fixed(2)(threat(belief))}" />
    {/if}
  </Chart>
</Show>
