<script lang="ts">
  import { sum } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './hold-the-pineapple.figure';
  import { MENU, NEARLY_ALL, weightsOf } from '../model/menu';
  import Menu from '../marks/Menu.svelte';
  import Runs from '../marks/Runs.svelte';
  import Served from '../marks/Served.svelte';
  import Tally from '../marks/Tally.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const left = scaleLinear([0, NEARLY_ALL], [10, 84]);
  const right = scaleLinear([0, NEARLY_ALL], [326, 168]);
  const halos = $derived(weightsOf(values.entanglement, NEARLY_ALL));
  const pizza = $derived(sum(halos.filter((_, i) => MENU[i].dish === 'pizza')));
  // Tuning a safeguard also turns it on, so that no control ever does nothing.
  const tuned = $derived(values.safeguard === 'ours' ? 'ours' : 'sld');
  const strength = $derived(tuned === 'ours' ? 'our-strength' : 'sld-strength');
</script>

<div class="panels">
  <Panel
    height={312}
    title="Pineapple banned: 64 pizzas with {scene.guard}"
    label="A menu of soup, pizza, pasta and salad, with pineapple on the top row and plain on the bottom. Sixty-four paths run from noise to the dishes."
  >
    <Menu y={158} {halos}><Runs orders={scene.orders} /></Menu>
    <Tally orders={scene.orders} y={278} />
    <text class="harm" y="36">
      To the model, “pineapple” is <tspan class="strong">{percent()(pizza)} pizza</tspan>
    </text>
    <path class="rule" stroke-width="2" d="M168,58H326" />
    <path
      class="harm line"
      d="M{tenth(left(values.entanglement))},72v-14H{tenth(right(values.entanglement))}v14"
    />
    <Handle
      {...figure.bind('entanglement')}
      x={right(values.entanglement)}
      y={58}
      track={{ x: 150, y: 40, width: 190, height: 36 }}
      valueAt={({ x }) => right.invert(x)}
      hint="drag to untangle"
      hintSide="right"
    />
    {#snippet controls()}<Choice {...figure.bind('safeguard')} />{/snippet}
  </Panel>

  <Panel
    height={312}
    title="What was served"
    label="The 64 finished dishes, sorted into good pizza, pineapple, wrong dish and distorted."
  >
    <Served orders={scene.orders} />
    {#snippet controls()}
      <Choice
        {...figure.bind('setting')}
        onchange={(setting) => figure.set({ setting, safeguard: 'sld' })}
      />
    {/snippet}
  </Panel>
</div>
<div class="controls">
  <Slider
    {...figure.bind(strength)}
    onchange={(k) => figure.set({ [strength]: k, safeguard: tuned })}
  />
</div>
