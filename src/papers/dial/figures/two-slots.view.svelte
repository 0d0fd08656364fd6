<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed, plain } from '../../../charts/format';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp, significant } from '../../../math/scalar';
  import type definition from './two-slots.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const REACH = 1.25;
  /** A bar's place: its column, and a step to one side. */
  const placeOf = (column: number, j: number): number => column + (j ? 0.2 : -0.2);

  const columns = $derived(
    [
      { part: 'spread', heading: `pattern\n× ${plain(significant(scene.z, 3))}` },
      { part: 'squash', heading: 'squashed\nby tanh' },
      { part: 'knob', heading: `× knob:\n${fixed(2)(scene.turned)}` },
      { part: 'gate', heading: '× gates:\nnudge δ' },
    ].map((step, i) => ({
      ...step,
      column: i + 2,
      pair: scene.steps[step.part as keyof typeof scene.steps],
    })),
  );
  const latest = $derived(columns.findLast(({ part }) => figure.shows(part)));
  /** The view steps back as the columns are added. */
  const span = $derived(latest ? [0.45, Math.max(2.9, latest.column + 0.5)] : [-0.2, 2.2]);
  const thickness = $derived(100 / (span[1] - span[0]));
</script>

{#snippet captions(column: number, heading: string, pair: string[], role: string)}
  <Label x={column} y={REACH} dy={-29} {role} strong={role !== 'muted'} text={heading} />
  <Label x={column} y={-REACH} dy={25} {role} strong={role !== 'muted'} text={pair.join('\n')} />
{/snippet}

<div class="panels">
  <Panel
    height={280}
    label="A pair of bars passes through DIAL’s formula, one step to a column, and ends inside two slots."
  >
    <Chart x={span} y={[-REACH, REACH]} top={46} bottom={42}>
      <Rule y={0} role="faint" />
      <Show part="squash">
        {#each [-1, 1] as limit (limit)}
          <Line data={[2.55, 3.45]} x={(x) => x} y={() => limit} role="faint" dashed width={1} />
          <Label x={3.45} y={limit} dx={-1} dy={-9 * limit} role="muted" text={plain(limit)} />
        {/each}
      </Show>
      <Show part="gate">
        {#each scene.gates as gate, j (j)}
          <Label x={placeOf(5, j) - 0.05} y={j ? -gate : gate} dy={j ? 9 : -8} text={plain(gate)} />
          <Band
            x={[placeOf(5, j) - 0.19, placeOf(5, j) + 0.19]}
            y={[-gate, gate]}
            role="ink"
            opacity={0.07}
            outlined
          />
        {/each}
      </Show>
      {#each columns as { part, heading, column, pair } (part)}
        <Show {part}>
          <Bars
            data={pair}
            x={(_, j) => placeOf(column, j)}
            y={(value) => value}
            role="faint"
            opacity={0.5}
            {thickness}
          />
          {@render captions(
            column,
            heading,
            pair.map(fixed(2)),
            part === latest?.part ? 'method' : 'muted',
          )}
        </Show>
      {/each}
      <!-- One pair walks through the columns, and leaves a pale copy in each. -->
      {#if latest}
        <Bars
          data={latest.pair}
          key={(_, j) => j}
          x={(_, j) => placeOf(latest.column, j)}
          y={(value) => value}
          role="method"
          {thickness}
        />
      {/if}
      <Bars
        data={scene.phi}
        x={(_, j) => placeOf(1, j)}
        y={(value) => value}
        role="grab"
        opacity={0.35}
        {thickness}
      />
      {@render captions(1, 'features\nφ', scene.phi.map(plain), 'grab')}
      {#each ['first', 'second'] as const as name, j (name)}
        <Grab
          {...figure.bind(name)}
          value={clamp(scene.phi[j], -REACH, REACH)}
          min={-REACH}
          max={REACH}
          x={placeOf(1, j)}
        />
      {/each}
    </Chart>
    {#snippet controls()}<Show part="knob"><Slider {...figure.bind('c')} /></Show>{/snippet}
  </Panel>
</div>
