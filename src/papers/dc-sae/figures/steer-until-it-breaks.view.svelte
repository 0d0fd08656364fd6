<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Catalogue from '../marks/Catalogue.svelte';
  import Playable from '../marks/Playable.svelte';
  import Rooms from '../marks/Rooms.svelte';
  import { GUESTS, keysOf, PLAYERS } from '../model/music';
  import type definition from './steer-until-it-breaks.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const ALONG = {
    all: 'Nudged along all features',
    one: 'Nudged along one feature',
    random: 'Nudged at random',
  };
  const target = $derived(GUESTS[values.target]);
  const nudges = $derived([
    ...(figure.shows('nudge') ? [scene] : []),
    ...(figure.shows('comparison') ? [scene.contrast] : []),
  ]);
</script>

{#snippet steered(y: number, height: number)}
  <Playable
    name="the steered recording, on a loop"
    box={{ x: 0, y, width: 340, height }}
    performance={scene.steered}
    expected={keysOf(scene.original)}
    loop
  />
{/snippet}

{#snippet strength()}<Slider {...figure.bind('strength')} />{/snippet}

<div class="panels">
  <Show part="rooms">
    <Panel
      controls={figure.shows('strength') ? strength : undefined}
      height={figure.shows('result') ? 280 : 320}
      label="Four players, each in a room. An arrow shows where the nudge leaves Ada’s recording. Below, who recorded which tune."
    >
      <Rooms
        before={scene.gapsBefore}
        {nudges}
        along={ALONG[values.route]}
        target={values.target}
        ontarget={(target) => figure.set({ target })}
      />
      <Show part="result">
        {@render steered(186, 92)}
      </Show>
      <Show part="catalogue">
        <Catalogue counts={scene.counts} y={figure.shows('typecasting') ? 194 : 228} />
        {#if !figure.shows('typecasting')}<Label
            y={198}
            anchor="start"
            strong
            text="Who recorded what, to train the network"
          />{/if}
      </Show>
      <Show part="typecasting">
        <Chart left={24} right={24} top={288}>
          <Rule y={1} role="faint" width={3} />
          <Label x={0} dx={-24} dy={24} anchor="start" role="muted" text="all play all" />
          <Label x={1} dx={24} dy={24} anchor="end" role="muted" text="one player per tune" />
          <Grab {...figure.bind('typecasting')} y={1} />
        </Chart>
      </Show>
    </Panel>
  </Show>

  <Show part="staves">
    <Panel
      height={258}
      title="Ada’s Ode to Joy"
      label="Three staves: Ada’s recording, the same after the nudge, and how the target usually plays it."
    >
      <Playable
        name="Ada’s recording"
        box={{ x: 0, y: 20, width: 340, height: 62 }}
        performance={scene.original}
      />
      <text class="strong" y="101">
        After the nudge, it sounds most like {PLAYERS[scene.heard.player].name}
      </text>
      {@render steered(107, 62)}
      <text class="strong" y="188">How {target} plays it</text>
      <Playable
        name="{target}’s usual manner"
        box={{ x: 0, y: 194, width: 340, height: 62 }}
        performance={scene.usual}
      />
      {#snippet controls()}
        <Slider {...figure.bind('strength')} />
        <Slider {...figure.bind('improvisation')} />
        <Choice {...figure.bind('route')} />
      {/snippet}
    </Panel>
  </Show>
</div>
