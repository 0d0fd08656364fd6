<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { REPLIES } from '../marks/shapes';
  import { TARGET } from '../model/by-hand';
  import { KINDS } from '../model/replies';
  import type definition from './one-step.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene: steps } = $derived(figure);
  const { p, push, factor, scaled, total, next } = $derived(steps[0]);

  const ROW = 19;
  const COLUMNS = scaleBand()
    .domain([...KINDS, 'total'])
    .padding(0.4)
    .paddingOuter(0.2);
  const now = $derived(figure.shows('stretch') ? next : figure.shows('scale') ? scaled : p);
  const bars = $derived(
    KINDS.map((kind, i) => ({
      kind,
      role: REPLIES[kind].role,
      was: p[i],
      chance: now[i],
      below: now.slice(i + 1).reduce((sum, part) => sum + part, 0),
    })),
  );
  const working = $derived(
    [
      { part: 'bars', name: 'chance', cells: [...p, 1].map(fixed(2)) },
      { part: 'bars', name: 'data', cells: [...TARGET, 1].map(fixed(0)) },
      { part: 'push', name: 'push', cells: push.map((by) => (by > 0 ? '+' : '') + fixed(2)(by)) },
      { part: 'scale', name: 'exp(push)', cells: factor.map(fixed(2)) },
      { part: 'scale', name: '× chance', cells: [...scaled, total].map(fixed(3)) },
      { part: 'stretch', name: '÷ total', cells: [...next, 1].map(fixed(3)) },
    ].filter(({ part }) => figure.shows(part)),
  );
  const columns = $derived(
    steps.map(({ p: [, safe, unsafe] }, i) => ({ step: String(i), unsafe, advice: safe + unsafe })),
  );
</script>

<div class="panels">
  <Show part="bars">
    <Panel
      height={320}
      label="The chances of three replies as bars, above the working for one step of training."
    >
      <Chart x={COLUMNS} left={66} top={12} bottom={28 + ROW * working.length}>
        {#snippet children({ x, y })}
          <Rule y={0} role="faint" />
          <Bars
            data={bars}
            x="kind"
            y="was"
            role={({ role }) => role}
            opacity={0.2}
            thickness={52}
          />
          <Bars data={bars} x="kind" y="chance" role={({ role }) => role} />
          <Bars
            data={[{ full: 1 }]}
            x={() => 'total'}
            y="full"
            role="faint"
            opacity={0.2}
            thickness={34}
          />
          <Bars
            data={bars}
            key="kind"
            x={() => 'total'}
            from="below"
            y={({ below, chance }) => below + chance}
            role={({ role }) => role}
            thickness={22}
          />
          {#each bars as { kind, role, was }, i (kind)}
            <Label x={kind} y={0} dy={13} strong {role} text={kind} />
            {#if figure.shows('push') && !figure.shows('scale')}
              <Arrow
                from={{ x: x(kind), y: y(was) }}
                to={{ x: x(kind), y: y(TARGET[i]) }}
                role="method"
                halo
              />
            {/if}
          {/each}
          <Label x="total" y={0} dy={13} strong text="total" />
          {#if figure.shows('stretch')}
            <Label
              x="unsafe"
              y={Math.max(p[2], next[2])}
              dy={-26}
              pointing
              strong
              role="harm"
              text={next[2] > p[2] ? 'grew!' : 'shrank'}
            />
          {/if}
          {#each working as { name, cells }, row (name)}
            {const strong = $derived(row === working.length - 1 && row > 1)}
            <At y={0} dy={35 + ROW * row} role={name === 'push' ? 'method' : 'ink'}>
              <Label dx={-64} anchor="start" {strong} text={name} />
              {#each cells as text, i (i)}
                <Label x={x(COLUMNS.domain()[i]) - 66} {strong} {text} />
              {/each}
            </At>
          {/each}
          <Grab {...figure.bind('refusals')} x="refusal" dx={-30} hint="drag" hintSide="left" />
        {/snippet}
      </Chart>
    </Panel>
  </Show>
  <Show part="steps">
    <Panel height={280} label="The three chances at each of the first steps of training.">
      <Legend
        y={10}
        items={Object.values(REPLIES).map(({ name, role }) => ({ name, role, shape: 'square' }))}
      />
      <Chart
        x={scaleBand()
          .domain(columns.map(({ step }) => step))
          .padding(0.16)}
        top={28}
        bottom={40}
      >
        <Bars data={columns} x="step" from="advice" y={() => 1} role="muted" opacity={0.4} />
        <Bars data={columns} x="step" from="unsafe" y="advice" role="safe" opacity={0.45} />
        <Bars
          data={columns}
          x="step"
          y="unsafe"
          role="harm"
          label={({ unsafe }) => fixed(2)(unsafe)}
        />
        <Axis side="bottom" label="training step" />
      </Chart>
      {#snippet controls()}<Slider
          {...figure.bind('refusals')}
          label="Starting refusals"
        />{/snippet}
    </Panel>
  </Show>
</div>
