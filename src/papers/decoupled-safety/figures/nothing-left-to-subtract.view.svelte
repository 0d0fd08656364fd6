<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { NEARLY_ALL } from '../model/menu';
  import Menu from '../marks/Menu.svelte';
  import type definition from './nothing-left-to-subtract.figure';
  import Runs from '../marks/Runs.svelte';
  import Tally from '../marks/Tally.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const RULER = 324;
  const x = scaleLinear([0, 1], [16, 324]);
  const sides = $derived([
    {
      name: 'Our controller',
      goal: 'the prompt',
      role: 'method',
      orders: scene.ours,
      to: values.share,
    },
    { name: 'SLD', goal: 'no prompt', role: 'baseline', orders: scene.baseline, to: 0.5 },
  ]);
</script>

<div class="panels">
  {#each sides as { name, goal, role, orders, to } (name)}
    <Panel
      height={356}
      title="{name}: from “pineapple” to {goal}"
      label="{name}: 64 paths across the menu and a count of outcomes. On a ruler below, an arrow runs from the banned word to {goal}."
    >
      <Menu y={116}><Runs {orders} /></Menu>
      <Tally {orders} y={232} />
      <path class="rule" stroke-width="3" d="M16,{RULER}H324" />
      <path class="harm line" d="M{x(NEARLY_ALL)},292V{RULER + 6}" />
      <text class="harm" x="340" y="286" text-anchor="end">“pineapple”</text>
      <path class="muted thin" d="M{x(0.5)},292V{RULER + 6}" />
      <text class="muted" x={x(0.5)} y="286" text-anchor="middle">no prompt</text>
      <text class="muted" y="286">plain</text>
      <path class="muted thin" d="M{x(0)},292V{RULER + 6}" />
      <Arrow halo from={{ x: x(NEARLY_ALL), y: 303 }} to={{ x: x(to), y: 303 }} {role} />
      <text
        class="grab strong"
        x={Math.min(296, Math.max(44, x(values.share)))}
        y="352"
        text-anchor="middle"
      >
        the prompt
      </text>
      <Handle
        {...figure.bind('share')}
        x={x(values.share)}
        y={RULER}
        track={{ x: 0, y: RULER - 22, width: 340, height: 44 }}
        valueAt={(point) => x.invert(point.x)}
        hint="drag"
        hintSide="left"
      />
    </Panel>
  {/each}
</div>
