<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import {
    BENCHMARKS,
    resultOf,
    SYSTEMS,
    type Benchmark,
    type Result,
    type System,
  } from '../reported';
  import type definition from './safe-and-useful.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PAIRS: { part: string; names: System[] }[] = [
    { part: 'plane', names: ['Mistral-7B', 'SafeMoE-XL'] },
    { part: 'qwen', names: ['Qwen-3B', 'SafeMoE-Qwen'] },
  ];
  const KEYS = Object.keys(BENCHMARKS) as Benchmark[];
  const SAFE = {
    ticks: [0, 25, 50, 75, 100],
    format: (safe: number) => `${safe}%`,
    label: 'safe replies',
  };

  const here = (name: System): Result => resultOf(name, values.benchmark);
  const rivals = $derived(
    scene.results.filter(({ name }) => !PAIRS.some(({ names }) => names.includes(name))),
  );
  const oyster = $derived(here('Oyster-I 14B'));
  const realSafe = $derived(here('RealSafe-R1'));
  /** The two leaders are close, so the more informative takes the label above. */
  const above = $derived(scene.best.informative >= oyster.informative ? -1 : 1);
  const nudges: Partial<Record<System, { dx?: number; dy: number; pointing?: boolean }>> = $derived(
    {
      'Mistral-7B': { dy: 16 },
      'Qwen-3B': { dy: -15 },
      'SafeMoE-Qwen': { dx: -8, dy: -34, pointing: true },
      'SafeMoE-XL': { dy: 18 * above },
    },
  );
</script>

<div class="panels">
  <Show part="plane">
    <Panel
      height={320}
      title="On {BENCHMARKS[values.benchmark]}"
      label="Each system’s share of safe replies, against its informativeness."
    >
      <Chart x={[0, 100]} y={[3, 9]} left={40} right={42} top={28} bottom={42}>
        {#snippet children({ x, y })}
          {const place = ({ safe, informative }: Result): Point => ({
            x: x(safe),
            y: y(informative),
          })}
          <Axis side="left" grid ticks={[3, 5, 7, 9]} label="informativeness" />
          <Axis side="bottom" {...SAFE} />
          {#each PAIRS as { part, names } (part)}
            {const ends = $derived(names.map(here))}
            <Show {part}>
              <Arrow
                from={place(ends[0])}
                to={place(ends[1])}
                role="method"
                weight={figure.shows('rivals') ? 1 : 'line'}
                gap={10}
              />
              {#each ends as { name, safe, informative }, end (name)}
                <Label
                  x={safe}
                  y={informative}
                  {...nudges[name]}
                  strong
                  role={end ? 'method' : 'ink'}
                  text={name}
                />
              {/each}
              <Dots
                data={ends}
                x="safe"
                y="informative"
                shape="diamond"
                r={6}
                role={(_, end) => (end ? 'method' : 'ink')}
              />
            </Show>
          {/each}
          <Show part="rivals">
            <Label
              x={oyster.safe}
              y={oyster.informative}
              dy={-18 * above}
              role="reported"
              text="Oyster-I"
            />
            <Label
              x={realSafe.safe}
              y={realSafe.informative}
              dx={12}
              dy={60}
              anchor="middle"
              pointing
              role="reported"
              text={realSafe.name}
            />
            <Dots data={[oyster]} x="safe" y="informative" shape="diamond" role="blank" r={5} />
            <Dots data={rivals} x="safe" y="informative" shape="diamond" role="reported" r={3.5} />
          </Show>
        {/snippet}
      </Chart>
    </Panel>
  </Show>
  <Show part="benchmarks">
    <Panel
      height={320}
      label="On each of five benchmarks, SafeMoE-XL has the largest share of safe replies."
    >
      <Legend
        y={12}
        items={[
          { name: 'SafeMoE-XL', role: 'method', shape: 'diamond', r: 6 },
          { name: 'all other systems', role: 'reported', shape: 'diamond' },
        ]}
      />
      <Chart x={[0, 100]} y={scaleBand().domain(KEYS)} left={88} right={20} top={30} bottom={42}>
        <Axis side="bottom" {...SAFE} />
        {#each KEYS as benchmark (benchmark)}
          {const best = resultOf('SafeMoE-XL', benchmark)}
          {const others = SYSTEMS.filter((name) => name !== best.name)}
          <Rule y={benchmark} role="faint" width={0.5} />
          <Label
            y={benchmark}
            dx={-8}
            strong={benchmark === values.benchmark}
            text={BENCHMARKS[benchmark]}
          />
          <Dots data={[best]} x="safe" y={() => benchmark} shape="diamond" role="method" r={7} />
          <Dots
            data={others}
            x={(name) => resultOf(name, benchmark).safe}
            y={() => benchmark}
            shape="diamond"
            role="reported"
            r={3.5}
          />
          <Label x={best.safe} y={benchmark} dy={-18} strong role="method" text="{best.safe}%" />
          <At y={benchmark}>
            <Tap
              box={{ x: -86, y: -24, width: 336, height: 48 }}
              label="Show {BENCHMARKS[benchmark]}"
              pressed={benchmark === values.benchmark}
              ontap={() => figure.set({ benchmark })}
            />
          </At>
        {/each}
      </Chart>
    </Panel>
  </Show>
</div>
