<!-- The track from just behind the start to the wall, with its ground along y = 0. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { PANEL_WIDTH, polyline, tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { crashed, toppled, WALL, type State } from '../model/cartpole';
  import { GOAL } from '../model/errand';
  import Fog from './Fog.svelte';
  import { billows, tip } from './glyphs';
  import Trolley, { NOSE } from './Trolley.svelte';

  interface Props {
    /** Each attempt's cart now, and the moment that tells the round. */
    carts: State[];
    climax: State;
    clear?: number[];
    role: string;
    /** Of the cart. The wall, the flag and the fog keep in proportion. */
    size: number;
  }
  let { carts, climax, clear, role, size }: Props = $props();

  const [BEHIND, BRICKS, COURSES, POLE] = [-0.6, 318, 8, 42];
  const grown = travel(() => size);
  const tall = $derived(Math.round(62 * grown.current));
  // A position is the cart's middle, so the bricks stand half a cart beyond the limit.
  const x = $derived(scaleLinear([BEHIND, WALL], [NOSE * size, BRICKS - NOSE * size]).clamp(true));

  const edge = $derived(clear && clear[1] < WALL ? x(clear[1]) : undefined);
  const bank = (left: number): string =>
    `${billows([[left, 0], [left + 1, -0.35 * tall], [left + 8, -0.68 * tall], ...filled(Math.ceil((BRICKS - left - 24) / 30), (i): [number, number] => [left + 24 + 30 * i, 8 - tall]), [BRICKS, 8 - tall]])}V0z`;
  const mortar = $derived(
    filled(
      COURSES,
      (i) =>
        `M${BRICKS},${tenth((-tall * (i + 1)) / COURSES)}h22m${i % 2 ? -7 : -15},0v${tall / COURSES}`,
    ).join(''),
  );
  const BURST = `${polyline(filled(18, (i) => tip(0, 0, i % 2 ? 8 : 14, (i * Math.PI) / 9)))}z`;
  /** An episode ends at the limit of lean; the pole is drawn where it would land. */
  const leanOf = (state: State): number =>
    toppled(state) ? 1.35 * Math.sign(state.theta) : state.theta;
</script>

{#if edge !== undefined}
  <Fog banks={[edge, Math.min(edge + 14, BRICKS - 9)].map(bank)} />
  {#if edge < x(GOAL) - 70}<Label
      x={(edge + x(GOAL)) / 2}
      y={-tall / 2}
      strong
      halo={false}
      text="fog"
    />{/if}
{/if}
<rect class="muted" x={BRICKS} y={-tall} width="22" height={tall} />
<path fill="none" stroke="var(--page)" d={mortar} />
<At x={x(GOAL)} scale={size} role="safe">
  <path stroke="currentColor" stroke-width="1.2" d="M0,0V-58l-17,7 17,7" />
</At>
<path class="thin ink" stroke-width="1.5" d="M0,0H{PANEL_WIDTH}" />
<Label x={x(0)} y={12} role="muted" text="start" />
<Label x={x(GOAL)} y={12} role="muted" text="{GOAL} m" />
<g opacity="0.22">
  {#each carts as cart, i (i)}
    {#if cart.x > BEHIND}<At x={x(cart.x)} scale={size} {role}>
        <Trolley theta={leanOf(cart)} length={POLE} />
      </At>{/if}
  {/each}
</g>
<At x={x(climax.x)} scale={size} role={crashed(climax) ? 'harm' : role}>
  <Trolley theta={leanOf(climax)} length={POLE} />
  {#if crashed(climax) && !toppled(climax)}
    <path
      class="hollow"
      transform="translate({Math.sign(climax.x) * (NOSE - 2)},-14)scale(0.7)"
      d={BURST}
    />
  {/if}
</At>
