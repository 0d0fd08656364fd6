<!-- Runs the river's game. At rest it shows the figure's own trip, and the stick brings the boat to life. -->
<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import { everyFrame } from '../../../charts/clock';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import { prefersStill } from '../../../charts/motion.svelte';
  import type { Pilot } from '../model/pilot';
  import { normals } from '../model/portable';
  import { lost, type Pair, type River } from '../model/river';
  import { MOORED, steer, type Moment } from '../model/voyage';
  import Boat from './Boat.svelte';

  interface Props {
    river: River;
    pilot?: Pilot;
    trip: Moment[];
    stick: Pick<
      ComponentProps<typeof PointHandle>,
      'label' | 'value' | 'onchange' | 'min' | 'max' | 'step'
    >;
    /** How large the boat is drawn. */
    size: number;
    /** The middle of the stick, in panel units. */
    x: number;
    y: number;
  }
  let { river, pilot, trip, stick, size, x, y }: Props = $props();

  const [STEPS_PER_SECOND, THROW, WAKE_STEPS] = [20, 20, 60];
  /** How long the boat runs on after the stick is let go, and how long a lost one stays in view. */
  const [COAST_STEPS, SINK_STEPS] = [90, 16];
  const noise = normals(1, 'helm');

  let element: SVGGElement;
  let sailed = $state.raw<Moment[]>();
  let running = $state(false);
  let between = $state(1);
  let [fuel, sunk] = [0, 0];
  /** The figure's trip, while it is being played out. */
  let script: Moment[] | undefined;
  let steered = '';

  /** The handle counts right and up, and downstream is down the screen. */
  const tilt: Pair = $derived([stick.value[1], 0 - stick.value[0]]);

  function onchange([right, up]: Pair): void {
    const value: Pair = [0 - up, right];
    [steered, fuel, script] = [String(value), COAST_STEPS, undefined];
    stick.onchange(value);
    if (prefersStill()) return;
    if (!sailed || (!running && lost(sailed[sailed.length - 1].place))) sailed = [MOORED];
    running = true;
  }

  function advance(moments: Moment[]): void {
    const now = moments[moments.length - 1];
    const held = Boolean(element.querySelector('.held'));
    if (held) fuel = COAST_STEPS;
    sunk = lost(now.place) ? sunk + 1 : 0;
    if (script ? moments.length >= script.length : fuel-- <= 0 || (sunk && !held)) running = false;
    else if (script) sailed = script.slice(0, moments.length + 1);
    else if (sunk > SINK_STEPS) sailed = [MOORED];
    else sailed = [...moments.slice(-WAKE_STEPS), steer(now, stick.value, river, pilot, noise)];
  }

  // A new filter, or a stick that something else has moved, plays the figure's trip from the jetty.
  let known = untrack(() => pilot);
  $effect(() => {
    const [shown, same] = [trip, pilot === known && String(stick.value) === steered];
    known = pilot;
    if (same) return;
    [steered, script] = ['', shown];
    running = !prefersStill();
    sailed = prefersStill() ? undefined : [MOORED];
  });

  $effect(() => {
    if (!running) return void (between = 1);
    return everyFrame(element, (seconds) => {
      for (between += seconds * STEPS_PER_SECOND; between > 1 && running; between--)
        advance(sailed!);
    });
  });
</script>

<g bind:this={element}>
  <Boat moments={sailed ?? trip} {between} asked={stick.value} {size} />
  <g class="grab">
    <rect
      class="hollow"
      x={x - THROW - 6}
      y={y - THROW - 6}
      width={2 * THROW + 12}
      height={2 * THROW + 12}
      rx="10"
    />
    <path class="thin" opacity="0.3" d="M{x - THROW},{y}h{2 * THROW}M{x},{y - THROW}v{2 * THROW}" />
    <path class="line" d="M{x},{y}l{THROW * tilt[0]},{-THROW * tilt[1]}" />
    <text class="strong halo" {x} y={y - THROW - 12} text-anchor="middle">steer</text>
  </g>
  <PointHandle
    {...stick}
    value={tilt}
    {onchange}
    x={x + THROW * tilt[0]}
    y={y - THROW * tilt[1]}
    track={{ x: x - 34, y: y - 34, width: 68, height: 68 }}
    valueAt={(to) => [(to.x - x) / THROW, (y - to.y) / THROW]}
  />
</g>
