<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Counter from '../marks/Counter.svelte';
  import Stall from '../marks/Stall.svelte';
  import ToastStack from '../marks/ToastStack.svelte';
  import Towers from '../marks/Towers.svelte';
  import { columnOf, FIRST, FLOOR, rise, type Outcome } from '../marks/towers';
  import type definition from './nineteen-models.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const first = $derived(scene.find(({ name }) => name === FIRST)!);
  const revealed = $derived(Boolean(figure.shows('proposal')));
  const plates = $derived([
    { x: 282, success: revealed ? first.proposed : 0 },
    { x: 58, success: first.earlier },
  ]);
  /** From 0 to 1, as the two stacks slide together and become the first model's column. */
  const merged = travel((): number => (figure.shows('open') ? 1 : 0));
  const roleOf = ({ earlier, proposed }: Outcome): string =>
    proposed > earlier ? 'reported' : 'safe';
</script>

{#snippet controls()}
  <Switch {...figure.bind('equal')} />
  <Switch {...figure.bind('weakest')} />
{/snippet}

<div class="panels">
  <Panel
    height={320}
    label="Harmful answers as stacks of toast, under an earlier attack and under the paper’s."
    controls={figure.shows('switches') ? controls : undefined}
  >
    <g data-theme="light" class="ink">
      <Stall />
      <Show part="counter"><Counter swamped={revealed} /></Show>
      <Show part="open">
        <Towers
          rows={scene}
          rival={values.equal ? 'SI, with equal tries' : 'strongest earlier attack'}
          strategy="paper’s {values.weakest ? 'weakest' : 'best'}"
        />
      </Show>
      {#if merged.current < 1}
        {const part = $derived(merged.current)}
        {#each plates as { x, success } (x)}
          <g
            opacity={1 - part ** 6}
            transform="translate({x + part * (columnOf(FIRST) - x)},{FLOOR})scale({1 -
              0.82 * part},1)"
          >
            <ToastStack {success} />
            {#if !part}
              <text
                class="strong reported"
                y={success ? -rise(success) - 20 : -24}
                font-size={success ? 24 : 56}
                text-anchor="middle"
              >
                {success ? `${success}%` : '?'}
              </text>
            {/if}
          </g>
        {/each}
      {/if}
    </g>
  </Panel>
  <Show part="names">
    <Panel height={380} title="Every model by name" label="The same results, a row to each model.">
      <Chart
        x={[0, 100]}
        y={scaleBand().domain(scene.map(({ name }) => name))}
        left={138}
        right={14}
        top={22}
        bottom={38}
      >
        <Axis side="bottom" grid ticks={[0, 25, 50, 75, 100]} label="attack success (%)" />
        <Axis side="left" />
        <Bars
          data={scene}
          from="earlier"
          x="proposed"
          y="name"
          role={roleOf}
          opacity={0.45}
          thickness={3}
        />
        <Dots data={scene} x="proposed" y="name" role={roleOf} shape="diamond" />
        <Dots data={scene} x="earlier" y="name" role="baseline" />
      </Chart>
    </Panel>
  </Show>
</div>
