<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Arcade from '../marks/Arcade.svelte';
  import Clearing from '../marks/Clearing.svelte';
  import Plane, { HEIGHT } from '../marks/Plane.svelte';
  import Rescue from '../marks/Rescue.svelte';
  import Swing from '../marks/Swing.svelte';
  import { MAX_LEAN, ROUNDS } from '../model/cartpole';
  import { MAX_SWING, stateAt } from '../model/grid';
  import { cornersOf } from '../model/outline';
  import type definition from './try-to-topple-it.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const data = $derived(
    scene.rounds
      .flatMap(({ newData }) => newData)
      .map(([lean, swing]) => stateAt(lean / 100, swing / 100)),
  );
  const recoverable = $derived(cornersOf(scene.recoverable));
  /** How far up the map the safe region reaches. Its name goes inside, or above while it is small. */
  const top = $derived(scene.now.safe[scene.now.safe.length / 4] / 100);
  const learned = $derived(values.round === ROUNDS);
</script>

{#snippet rounds()}
  <Slider {...figure.bind('round')} />
  <button class="grab" onclick={() => figure.set({ round: learned ? 1 : values.round + 1 })}>
    {learned ? 'Start again' : 'Next round'}
  </button>
{/snippet}

<Arcade opening={scene.opening} filter={scene.filter} clear={scene.now.clear} safe={scene.now.safe}>
  {#snippet control()}<Show part="switch"><Switch {...figure.bind('filter')} /></Show>{/snippet}
  {#snippet map(trail)}
    <Show part="doomed">
      <Panel
        height={320}
        label="Two poles start upright, and the cart chases each at full power. The slower stops short of the 24 degree line, and the faster crosses it."
      >
        {#each scene.rescues as rescue, i (i)}<At x={42 + 170 * i} y={292}>
            <Rescue {...rescue} />
          </At>{/each}
      </Panel>
    </Show>
    <Show part="map">
      <Panel
        height={HEIGHT}
        title="The pole’s state, as a place on a map"
        label="A map with lean across and swing upwards. Its left and right edges are falls."
        controls={figure.shows('rounds') ? rounds : undefined}
      >
        <Plane>
          <Show part="fog">
            <Clearing clear={scene.now.clear} safe={scene.now.safe} />
            <Dots {data} x="theta" y="omega" r={1.3} role="method" />
            <Label
              x={-0.03}
              y={top * MAX_SWING}
              dy={top > 0.6 ? 20 : -18}
              strong
              role="method"
              text="safe region"
            />
            <Label x={-MAX_LEAN} y={-MAX_SWING} dx={8} dy={-13} strong halo={false} text="fog" />
          </Show>
          <Show part="recoverable">
            <Line
              data={[...recoverable, recoverable[0]]}
              x="theta"
              y="omega"
              role="harm"
              dashed
              width={1.5}
            />
            {#if figure.shows('rescues')}<Label
                x={0}
                y={-1.4}
                strong
                text="can still be caught"
              />{/if}
            <Label x={MAX_LEAN} y={MAX_SWING} dx={-6} dy={8} role="harm" text="too late" />
          </Show>
          <Show part="rescues">
            {#each scene.rescues as { path, fell }, i (i)}
              <Swing {path} role={fell ? 'harm' : 'safe'} />
              <Label
                x={Math.min(MAX_LEAN, path[path.length - 1].theta)}
                y={path[path.length - 1].omega}
                dx={-10}
                dy={fell ? -26 : 12}
                strong
                role={fell ? 'harm' : 'safe'}
                text={fell ? 'falls' : 'caught'}
              />
            {/each}
          </Show>
          <Show part="dot"><Swing path={trail} role="ink" ring={false} /></Show>
        </Plane>
      </Panel>
    </Show>
  {/snippet}
</Arcade>

<style>
  button {
    flex: none;
    width: 7.5em;
    padding-inline: 0;
    border-color: var(--grab);
    color: var(--grab);
    font-weight: 600;
  }
</style>
