<script lang="ts">
  import { min, minIndex } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import { pointerIn, tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { STEPS } from '../model/diffusion';
  import Followed from '../marks/Followed.svelte';
  import Job from '../marks/Job.svelte';
  import { at } from '../marks/shapes';
  import Menu from '../marks/Menu.svelte';
  import Runs from '../marks/Runs.svelte';
  import Tally from '../marks/Tally.svelte';
  import type definition from './unplug-the-chain.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [MIDDLE, WINDOW] = [150, 252];
  const x = scaleLinear([0, STEPS], [14, 326]);
  const bars = $derived(
    scene.trace
      .map(({ push }, step) => {
        // Levels off, so that the wildest pushes still fit under the heading.
        const height = tenth(48 * Math.tanh(Math.hypot(...push) / 4));
        return `M${tenth(x(step) + 0.6)},${WINDOW - 4}h5v${-height}h-5z`;
      })
      .join(''),
  );
  // The tracks meet halfway, so that a tap moves the nearer end.
  const halfway = $derived(x((values.from + values.until) / 2));
  const ends = $derived([
    { name: 'from', left: 0, right: halfway },
    { name: 'until', left: halfway, right: 340 },
  ] as const);

  function follow(event: MouseEvent & { currentTarget: SVGElement }): void {
    const tap = pointerIn(event.currentTarget, event);
    const nearest = minIndex(scene.orders, ({ path }) =>
      min(path.map(at), ({ x, y }) => Math.hypot(x - tap.x, y + MIDDLE - tap.y)),
    );
    figure.set({ order: nearest + 1 });
  }
</script>

<div class="panels">
  <Panel
    height={334}
    title="Who decides each job?"
    label="A wiring diagram. Evidence and direction each plug into the banned word or the picture in progress. Below are the window of corrected steps and a count of outcomes."
  >
    <text class="baseline strong" y="38">the banned word alone</text>
    <text class="method strong" x="340" y="38" text-anchor="end">the picture in progress</text>
    <path class="baseline line" d="M8,46V164" />
    <path class="method line" d="M332,46V164" />
    <text class="hint" x="170" y="58" text-anchor="middle">tap a job to replug it</text>
    <Job
      y={88}
      name="Evidence: how hard?"
      coupled="always full strength"
      decoupled="as hard as the guesses agree"
      {...figure.bind('evidence')}
    />
    <Job
      y={140}
      name="Direction: which way?"
      coupled="from “pineapple” to no prompt"
      decoupled="from “pineapple” to “pizza”"
      {...figure.bind('direction')}
    />

    <text class="strong" y="192">Timing: when?</text>
    <text class="method" x="340" y="192" text-anchor="end">
      bars: the push on order {values.order}
    </text>
    <path class="method" fill-opacity="0.55" d={bars} />
    <path class="rule" stroke-width="3" d="M14,{WINDOW}H326" />
    <rect
      class="grab"
      x={x(values.from)}
      y={WINDOW - 2}
      width={Math.max(0, x(values.until) - x(values.from))}
      height="4"
    />
    <text class="muted" y="286">noise</text>
    <text x="170" y="286" text-anchor="middle">
      {values.from < values.until
        ? `corrects steps ${values.from} to ${values.until - 1}`
        : 'never corrects'}
    </text>
    <text class="muted" x="340" y="286" text-anchor="end">finished</text>
    {#each ends as { name, left, right } (name)}
      <Handle
        {...figure.bind(name)}
        x={x(values[name])}
        y={WINDOW}
        track={{ x: left, y: WINDOW - 20, width: right - left, height: 40 }}
        valueAt={(point) => x.invert(point.x)}
      />
    {/each}
    <Tally orders={scene.orders} y={302} />
  </Panel>

  <Panel
    height={264}
    title="Order {values.order} at step {values.step}"
    label="All 64 paths across the menu, with one picked out. Two rings mark where the prompt and the banned word expect it to end, and an arrow shows the correction."
  >
    <text x="340" y="14" text-anchor="end">
      evidence R = {fixed(2)(scene.trace[values.step].evidence)}
    </text>
    <circle class="safe line" cx="7" cy="36" r="5" />
    <text class="safe" x="17" y="40">“pizza” guess</text>
    <circle class="harm line" cx="122" cy="36" r="7" />
    <text class="harm" x="134" y="40">“pineapple” guess</text>
    <Arrow halo from={{ x: 278, y: 36 }} to={{ x: 302, y: 36 }} role="method" />
    <text class="method" x="340" y="40" text-anchor="end">push</text>
    <Menu y={MIDDLE}>
      <Runs orders={scene.orders} opacity={0.2} />
      <Followed trace={scene.trace} step={values.step} />
    </Menu>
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
      <Slider {...figure.bind('order')} />
    {/snippet}
  </Panel>
</div>
