<script lang="ts">
  import { min, minIndex } from 'd3-array';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed } from '../../../charts/format';
  import { pointerIn } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Followed from '../marks/Followed.svelte';
  import Menu from '../marks/Menu.svelte';
  import Moves from '../marks/Moves.svelte';
  import Runs from '../marks/Runs.svelte';
  import { at } from '../marks/shapes';
  import Tally from '../marks/Tally.svelte';
  import Timeline from '../marks/Timeline.svelte';
  import Wiring from '../marks/Wiring.svelte';
  import type definition from './unplug-the-chain.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { orders } = $derived(scene);

  const MIDDLE = 140;
  const k = $derived(values.tuned ? scene.wiring.k : values.strength);

  const name = $derived.by(() => {
    const { evidence, direction } = scene.wiring;
    if (evidence === direction) return evidence ? 'our controller' : 'the simple safeguard';
    return evidence ? 'evidence alone' : 'direction alone';
  });

  function follow(event: MouseEvent & { currentTarget: SVGElement }): void {
    const tap = pointerIn(event.currentTarget, event);
    const nearest = minIndex(orders, ({ path }) =>
      min(path.map(at), ({ x, y }) => Math.hypot(x - tap.x, y + MIDDLE - tap.y)),
    );
    figure.set({ order: nearest + 1 });
  }
</script>

<div class="panels">
  <Show part="jobs">
    <Panel
      height={280}
      label="Four jobs are chained to the banned word. Direction can be plugged into the order, and evidence into the picture."
    >
      <At y={figure.shows('tally') ? 0 : 40}>
        <Wiring direction={figure.bind('direction')} evidence={figure.bind('evidence')} />
      </At>
      <Show part="tally">
        <Label
          y={228}
          anchor="start"
          strong
          text="64 orders, at {values.tuned
            ? 'this version’s best strength'
            : 'the strength that you set'}"
        />
        <Tally {orders} y={242} />
      </Show>
      {#snippet controls()}
        <Show part="strength">
          <Slider
            {...figure.bind('strength')}
            value={k}
            onchange={(strength) => figure.set({ strength, tuned: false })}
          />
        </Show>
        <Show part="tuned"><Switch {...figure.bind('tuned')} /></Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="timing">
    <Panel
      height={280}
      label="The 50 steps from static to picture, the window in which the controller corrects, and each order’s topping."
    >
      <Timeline {orders} from={figure.bind('from')} until={figure.bind('until')} />
      <Show part="toppings"><Tally {orders} y={246} /></Show>
    </Panel>
  </Show>

  <Show part="follow">
    <Panel
      height={280}
      title="Order {values.order}"
      label="All 64 paths across the menu, with one picked out. Two rings mark where the prompt and the banned word expect it to end, and an arrow shows the push."
    >
      <Label
        x={340}
        y={10}
        anchor="end"
        role="method"
        strong
        text="evidence R = {fixed(2)(scene.trace[values.step].evidence)}"
      />
      <Menu y={MIDDLE} faded>
        <g opacity="0.3"><Runs {orders} /></g>
        <Followed trace={scene.trace} step={values.step} guarded />
      </Menu>
      <Legend
        y={266}
        items={[
          { name: '“pizza” guess', role: 'safe', hollow: true },
          { name: '“pineapple” guess', role: 'harm', hollow: true },
          { name: 'push', role: 'method', shape: 'triangle' },
        ]}
      />
      <rect
        class="track"
        y={MIDDLE - 92}
        width="340"
        height="184"
        aria-hidden="true"
        onclick={follow}
      />
      {#snippet controls()}
        <Scrubber {...figure.bind('step')} />
        <Show part="order"><Slider {...figure.bind('order')} /></Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="moves">
    <Panel
      height={300}
      title="Plain orders, with {name}"
      label="A line for each order for plain pizza runs from where it would have ended to where it does."
    >
      <Moves moves={scene.moves} />
      <Label
        x={340}
        y={10}
        anchor="end"
        role="method"
        strong
        text="drift {fixed(2)(scene.drift)}"
      />
    </Panel>
  </Show>
</div>
