<!-- Behind the game's pole: the leans that the model knows, the fog beyond, and the lines to beat. -->
<script lang="ts" module>
  export const [PIVOT_X, PIVOT_Y] = [170, 174];
</script>

<script lang="ts">
  import { MAX_LEAN } from '../model/cartpole';
  import Show from '../../../charts/Show.svelte';
  import Fog from './Fog.svelte';
  import { billows, tip } from './glyphs';
  import { cornersOf, type Outline } from '../model/outline';

  let { clear, safe }: { clear: Outline; safe: Outline } = $props();

  const [TOP, GROUND] = [26, 204];
  /** Where a lean meets the top of the sky. */
  const overhead = (theta: number): number =>
    Math.round(PIVOT_X + (PIVOT_Y - TOP) * Math.tan(theta));

  function leansOf(outline: Outline): number[] {
    const leans = cornersOf(outline).map(({ theta }) => theta);
    return [Math.min(...leans), Math.max(...leans)];
  }
  const cone = $derived(leansOf(safe).map((lean) => `${overhead(lean)},${TOP}`));

  /** The clearing's edge runs down the left of the cone, under the cart, and up the right. */
  function bank(setback: number, layer: number): string {
    const [left, right] = leansOf(clear).map((lean, side) =>
      [0, 1, 2, 3, 4, 5].map((puff): [number, number] => {
        const y = puff ? TOP + 26 * puff + 8 * layer : TOP;
        return [PIVOT_X + (PIVOT_Y - y) * Math.tan(lean) + (side ? setback : -setback), y];
      }),
    );
    const edge = billows([...left, ...right.toReversed()]);
    return `${edge}H340V${GROUND}H0V${TOP}z`;
  }
  const limit = (side: number): string =>
    `M${tip(PIVOT_X, PIVOT_Y, 24, side * MAX_LEAN)}L${overhead(side * MAX_LEAN)},${TOP}`;
</script>

<Show part="fog">
  <Fog banks={[7, 18, 32].map(bank)} />
  <text class="strong" x="30" y="120">fog</text>
  <path class="method recedes" opacity="0.16" d="M{cone[0]}L{PIVOT_X},{PIVOT_Y}L{cone[1]}z" />
</Show>
<path class="line dashed harm" d={limit(-1) + limit(1)} />
<text class="harm strong" x="250" y="46">24°: a fall</text>

<style>
  .recedes {
    transition: d 0.5s;
  }
</style>
