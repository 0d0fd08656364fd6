<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Catalogue from '../marks/Catalogue.svelte';
  import { keysOf, playerOf, PLAYERS } from '../model/music';
  import PlayableRoll from '../marks/PlayableRoll.svelte';
  import Rooms from '../marks/Rooms.svelte';
  import type definition from './steer-until-it-breaks.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const target = $derived(PLAYERS[playerOf(values.target)]);
  const role = $derived(scene.heard.player === playerOf(values.target) ? 'safe' : 'harm');

  const RAIL = 326;
  const x = scaleLinear([0, 1], [24, 316]);
</script>

<div class="panels">
  <Panel
    height={362}
    title="Ada’s recording, pushed towards {target.name}"
    label="Four players, each in a room. Arrows show where the push leaves Ada’s recording, with these training recordings and with the opposite casting. Below, who recorded which tune."
  >
    <Rooms
      before={scene.gapsBefore}
      pushes={[scene, scene.contrast]}
      target={values.target}
      ontarget={(target) => figure.set({ target })}
    />
    <text class="strong" y="220">Who recorded what, to train the network</text>
    <Catalogue counts={scene.counts} y={237} />
    <path class="line grab" style:stroke-width="8" stroke-opacity="0.25" d="M24,{RAIL}H316" />
    <text class="muted" y="358">all play all</text>
    <text class="muted" x="340" y="358" text-anchor="end">one player per tune</text>
    <Handle
      {...figure.bind('typecasting')}
      x={x(values.typecasting)}
      y={RAIL}
      track={{ x: 0, y: RAIL - 22, width: 340, height: 44 }}
      valueAt={(point) => x.invert(point.x)}
    >
      <circle class="dot" r="13" />
      <path class="blank" d="M-9,0l6,-4.5v9zM9,0l-6,-4.5v9z" />
    </Handle>
    <text class="grab strong" x="146" y="358" text-anchor="middle">drag to typecast →</text>
  </Panel>

  <Panel
    height={258}
    title="Ada’s Ode to Joy"
    label="Three piano rolls: Ada’s recording, the same after the push, and how the target usually plays it."
  >
    <PlayableRoll
      name="Ada’s recording"
      box={{ x: 0, y: 20, width: 340, height: 64 }}
      performance={scene.original}
      role="muted"
    />
    <text class={['strong', role]} y="101">
      After the push, it sounds most like {PLAYERS[scene.heard.player].name}
    </text>
    <PlayableRoll
      name="the steered recording, on a loop"
      box={{ x: 0, y: 107, width: 340, height: 64 }}
      performance={scene.steered}
      expected={keysOf(scene.original)}
      loop
    />
    <text class="strong" y="188">How {target.name} plays it</text>
    <PlayableRoll
      name="{target.name}’s usual manner"
      box={{ x: 0, y: 194, width: 340, height: 64 }}
      performance={scene.usual}
      role="muted"
    />
    {#snippet controls()}
      <Slider {...figure.bind('strength')} />
      <Slider {...figure.bind('improvisation')} />
      <Choice {...figure.bind('route')} />
    {/snippet}
  </Panel>
</div>
