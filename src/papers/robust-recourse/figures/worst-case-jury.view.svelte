<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { EVERYONE } from '../model/applicants';
  import Ground from '../marks/Ground.svelte';
  import Seesaw from '../marks/Seesaw.svelte';
  import Shade from '../marks/Shade.svelte';
  import type definition from './worst-case-jury.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const box = { x: 20, y: 24, width: 314, height: 220 };
  const chart = chartOf(EVERYONE, box);
</script>

<div class="panels">
  <Panel
    height={264}
    label="A map of income and savings. The region that passes the robust test lies inside the region approved today."
  >
    <rect class="safe" opacity="0.3" x="20" y="4" width="11" height="11" />
    <text class="safe strong" x="36" y="14">approved today</text>
    <rect class="method" opacity="0.5" x="160" y="4" width="11" height="11" />
    <text class="method strong" x="176" y="14">passes the robust test</text>
    <Ground {box} />
    <Shade zone={scene.approved} {box} opacity={0.17} edge={1} />
    <Shade zone={scene.passing} {box} role="method" opacity={0.25} edge={2} />
    <path class="thin grab" d={chart.outline(scene.leaves)} />
    <PointHandle
      {...figure.bind('applicant')}
      {...chart.at(scene.at)}
      track={box}
      valueAt={chart.inputAt}
      hint="drag"
      hintSide="left"
    />
  </Panel>

  <Panel
    height={240}
    label="Fifty dots stand on a seesaw, from score 0 on the left to 1 on the right. A dot’s area is its tree’s weight. The applicant passes when the right side sinks."
  >
    <Seesaw {...scene} pile={values.pile} onpick={(pile) => figure.set({ pile })} />
    {#snippet controls()}
      <Slider {...figure.bind('radius')} />
      <Choice {...figure.bind('test')} />
    {/snippet}
  </Panel>
</div>
