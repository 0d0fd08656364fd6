<!-- The flow with no pull, stopped at three moments. -->
<script lang="ts">
  import { disc } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import { flowOf, RINGS } from '../model/flow';
  import { layoutOf } from '../marks/layout';

  const { runs } = flowOf([0, 0], 1);
  const MOMENTS = [
    { step: 0, name: 'noise', layout: layoutOf(55, 56, 47) },
    { step: 14, name: 'taking shape', layout: layoutOf(170, 56, 47) },
    { step: 20, name: 'pictures', layout: layoutOf(285, 56, 47) },
  ];
</script>

<Panel
  height={146}
  label="Ninety-six points begin as one cloud, spread outwards, and end in eight tight clusters on the outer ring."
>
  {#each MOMENTS as { step, name, layout } (step)}
    {#each Object.values(RINGS) as ring (ring)}
      <circle class="rule" cx={layout.x} cy={layout.y} r={(layout.radius * ring) / RINGS.edited} />
    {/each}
    <path d={runs.map(({ path }) => disc(layout.at(path[step]), 1.2)).join('')} />
    <text class="strong" x={layout.x} y="126" text-anchor="middle">{name}</text>
    <text class="muted" x={layout.x} y="142" text-anchor="middle">step {step}</text>
  {/each}
</Panel>
