<!-- The steps of a run, the window in which the controller corrects, and every order's topping. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { ComponentProps } from 'svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { getParts } from '../../../charts/parts';
  import Show from '../../../charts/Show.svelte';
  import { STEPS } from '../model/diffusion';
  import { STRIDE, type Order } from '../model/orders';
  import Dish from './Dish.svelte';
  import Frame from './Frame.svelte';
  import Runs from './Runs.svelte';

  type End = Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'>;
  let { orders, from, until }: { orders: Order[]; from: End; until: End } = $props();

  const LINE = 200;
  const x = scaleLinear([0, STEPS], [32, 300]);
  const y = scaleLinear([-2.4, 2.4], [LINE - 4, 46]).clamp(true);
  const shows = getParts();
  const film = $derived(shows('toppings') ? { y: 20, scale: 0.76 } : { y: 130, scale: 1.2 });
  // The tracks meet halfway, so that a tap moves the nearer end.
  const halfway = $derived(x((from.value + until.value) / 2));
</script>

{#each [0, 12.5, 25, 37.5, STEPS] as step (step)}
  <At x={x(step)} {...film}><Frame {step} /></At>
{/each}
<path class="rule" stroke-width="3" d="M{x(0)},{LINE}H{x(STEPS)}" />
<g class="muted" text-anchor="middle">
  <text x={x(0)} y={LINE + 34.5}>step 0</text>
  <text x={x(STEPS)} y={LINE + 34.5}>step {STEPS}</text>
</g>
<Show part="toppings">
  <Band x={[x(from.value), x(Math.max(from.value, until.value))]} y={[46, LINE]} role="method" />
  <Runs {orders} place={([, topping], i) => ({ x: x(STRIDE * i), y: y(topping) })} />
  {#each [1, -1] as topping (topping)}
    <g transform="translate(324,{y(topping)})scale(.7)">
      <Dish item={{ dish: 'pizza', pineapple: topping > 0 }} />
    </g>
  {/each}
  <Label
    x={166}
    y={LINE + 30}
    role="method"
    strong
    text={from.value < until.value
      ? `pushes from step ${from.value} to ${until.value}`
      : 'never pushes'}
  />
  {#each [from, until] as end, i (i)}
    <Handle
      {...end}
      x={x(end.value)}
      y={LINE}
      track={{ x: i ? halfway : 0, y: LINE - 20, width: i ? 340 - halfway : halfway, height: 40 }}
      valueAt={(point) => x.invert(point.x)}
    />
  {/each}
</Show>
