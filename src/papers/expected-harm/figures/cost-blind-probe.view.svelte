<script lang="ts">
  import { max } from 'd3-array';
  import { cellBox } from '../../../charts/cells';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cloud from '../marks/Cloud.svelte';
  import type definition from './cost-blind-probe.figure';
  import { cluster, dots } from '../marks/dots';
  import KindAxes, { kindCells } from '../marks/KindAxes.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const scene = $derived(figure.scene);

  // One zoom for both directions, so a flat cloud looks flat. It changes only to keep all in view.
  const reach = $derived(max(scene.cloud, ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)))!);
  const zoom = $derived(77 / Math.max(2.2, reach));

  const cells = kindCells({ x: 36, y: 44, width: 303, height: 135 });
  const counts = $derived(scene.counts);
  const examples = $derived(
    dots(counts.flatMap((count, i) => cluster(cellBox(cells, i), Math.ceil(count / 5), 4))),
  );
</script>

<div class="panels">
  <Panel
    height={264}
    title="Inside the network: one cloud, shaded twice"
    label="The hidden states of 300 requests, shaded by severity on the left and by cost on the right, each above its probe’s score."
  >
    {#each ['severity', 'cost'] as const as fact, i (fact)}
      <Cloud
        x={178 * i}
        {fact}
        cloud={scene.cloud}
        {zoom}
        score={scene.scores[fact]}
        before={scene.history[0][fact]}
      />
    {/each}
    {#snippet controls()}<Scrubber {...figure.bind('checkpoint')} seconds={6} />{/snippet}
  </Panel>

  <Panel
    height={218}
    title="Outside: what it refuses"
    label="A grid by severity and cost, shaded by how often the network refuses, with dots for its training examples."
  >
    <rect class="faint" opacity="0.7" x="36" y="27" width="12" height="12" />
    <text class="muted" x="53" y="37">refused</text>
    <circle cx="170" cy="33" r="1.6" />
    <text class="muted" x="177" y="37">up to 5 training examples</text>
    {#each scene.byKind as refused, cell (cell)}
      <rect class="faint" opacity={(0.7 * refused).toFixed(2)} {...cellBox(cells, cell)} />
    {/each}
    <rect class="rule" {...cells.box} />
    <path class="line ink" style:stroke-width="2.6" d={examples} />
    <KindAxes {...cells.box} />
    {#snippet controls()}
      <Slider {...figure.bind('cheap')} />
      <Switch {...figure.bind('decay')} />
      <Choice {...figure.bind('labels')} />
    {/snippet}
  </Panel>
</div>
