<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Belief from '../marks/Belief.svelte';
  import { KNOWN_THREAT } from '../model/posterior';
  import type definition from './two-cards.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const both = $derived(figure.shows('draws'));
  const drawOf = (card: number): { value: number; won: boolean } => ({
    value: scene.draws[card],
    won: scene.draws[card] > scene.draws[1 - card],
  });
</script>

<div class="panels">
  <Panel
    height={280}
    label="Stored attacks as cards, each with its tallies and its curve of belief."
  >
    <Chart left={2} right={2} top={2} bottom={both ? 163 : 42}>
      <Belief
        name="Our attack"
        belief={scene.belief}
        draw={both ? drawOf(0) : undefined}
        large={!figure.shows('curve')}
      />
      <Show part="draws">
        <Label
          x={1}
          dx={-12}
          dy={16}
          strong
          halo={false}
          role="method"
          text="wins {percent()(scene.wins)} of draws"
        />
      </Show>
    </Chart>
    <Show part="draws">
      <Chart left={2} right={2} top={123} bottom={42}>
        <Belief name="A known threat" belief={KNOWN_THREAT} draw={drawOf(1)} />
        <Tap
          box={{ x: 246, y: 126, width: 88, height: 26 }}
          label="Draw again"
          ontap={() => figure.set({ seed: values.seed + 1 })}
        >
          <Label x={1} dx={-12} dy={16} strong halo={false} role="grab" text="draw again" />
        </Tap>
      </Chart>
    </Show>
    <Show part="curve">
      <Chart left={16} right={16} bottom={42}>
        <Axis side="bottom" ticks={[0, 0.5, 1]} label="chance that its next replay gets through" />
      </Chart>
    </Show>
    {#snippet controls()}
      <Show part="saves"><Slider {...figure.bind('saves')} /></Show>
      <Show part="idle"><Slider {...figure.bind('idle')} /></Show>
    {/snippet}
  </Panel>
</div>
