<!-- One frame of the strip: the track from just behind the start to the wall, in one round. -->
<script lang="ts" module>
  export const [WIDTH, HEIGHT] = [296, 72];
</script>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { polyline, tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { crashed, EPISODE_STEPS, toppled, WALL, type State } from '../model/cartpole';
  import { GOAL } from '../model/errand';
  import { billows, tip } from './glyphs';
  import type { Career } from '../model/replay';
  import { climax, outcome } from './story';

  interface Props {
    number: number;
    round: Career['rounds'][number];
    role: 'method' | 'baseline';
    /** Only the chosen round is played. The others show how they turned out. */
    step?: number;
  }
  let { number, round, role, step }: Props = $props();

  const [BEHIND, SKY, GROUND, BRICKS, NOSE] = [-1.1, 20, 68, 282, 16];
  // A position is the cart's middle, so the bricks stand half a cart beyond the limit.
  const x = scaleLinear([BEHIND, WALL], [NOSE, BRICKS - NOSE]).clamp(true);

  const moment = $derived(climax(round.attempts, step ?? EPISODE_STEPS));
  const edge = $derived(round.clear && round.clear[1] < WALL ? x(round.clear[1]) : undefined);
  const bank = (left: number): string =>
    billows([
      [left, GROUND],
      [left + 1, 51],
      [left + 7, 35],
      ...filled(Math.ceil((BRICKS - left - 20) / 26), (i): [number, number] => [
        left + 20 + 26 * i,
        SKY + 7,
      ]),
      [BRICKS, SKY + 7],
    ]) + `V${GROUND}z`;

  const BURST = `${polyline(filled(18, (i) => tip(0, 0, i % 2 ? 13 : 21, (i * Math.PI) / 9)))}z`;
  const MORTAR = filled(6, (i) => `M${BRICKS},${SKY + 8 * i}h14m${i % 2 ? -5 : -9},0v8`).join('');
</script>

{#snippet cart(state: State)}
  <!-- An episode ends at the limit of lean; the pole is drawn where it would land. -->
  {const theta = $derived(toppled(state) ? 1.35 * Math.sign(state.theta) : state.theta)}
  <g transform="translate({tenth(x(state.x))},{GROUND - 17})">
    <path class="thin" stroke-width="3.5" stroke-linecap="round" d="M0,0L{tip(0, 0, 28, theta)}" />
    <rect x={-NOSE} width={2 * NOSE} height="11" rx="3" />
    <circle class="hollow" cx="-9" cy="12" r="4" />
    <circle class="hollow" cx="9" cy="12" r="4" />
  </g>
{/snippet}

{#if edge !== undefined}
  <path class="faint" fill-opacity="0.35" d={bank(edge)} />
  {#if edge < x(GOAL) - 60}<text x={(edge + x(GOAL)) / 2} y="52" text-anchor="middle">
      fog
    </text>{/if}
{/if}
<rect class="muted" x={BRICKS} y={SKY} width="14" height={GROUND - SKY} />
<path class="thin" style:stroke="var(--page)" d={MORTAR} />
<path
  class="safe"
  stroke="currentColor"
  stroke-width="1.5"
  d="M{tenth(x(GOAL))},{GROUND}V{SKY + 3}l-17,7l17,7"
/>
<path class="thin ink" stroke-width="1.5" d="M0,{GROUND}H{WIDTH}M{tenth(x(0))},{GROUND}v4" />

{#if step !== undefined}
  <g class={role} opacity="0.22">
    {#each round.attempts as { path }, i (i)}
      {const state = $derived(path[Math.min(step, path.length - 1)])}
      {#if state.x > BEHIND}{@render cart(state)}{/if}
    {/each}
  </g>
{/if}
<g class={crashed(moment) ? 'harm' : role}>
  {#if x(moment.x) - NOSE > x(0)}
    <path
      class="line"
      stroke-dasharray="0 6"
      d="M{tenth(x(0))},{GROUND - 5}H{tenth(x(moment.x) - NOSE)}"
    />
  {/if}
  {#if crashed(moment)}
    {const side = $derived(Math.sign(toppled(moment) ? moment.theta : moment.x))}
    <path
      class="hollow"
      transform="translate({tenth(
        Math.max(14, x(moment.x) + side * (toppled(moment) ? 28 : NOSE - 2)),
      )},{GROUND - 22}) scale({toppled(moment) ? 0.7 : 0.85})"
      d={BURST}
    />
  {/if}
  {@render cart(moment)}
</g>
<text x="6" y="15">
  <tspan class="strong">Round {number}:</tspan>
  <tspan
    class={{ 'harm strong': crashed(moment), 'safe strong': !crashed(moment) && moment.x >= GOAL }}
  >
    {outcome(round.attempts, step ?? EPISODE_STEPS)}
  </tspan>
</text>
<rect
  class={step === undefined ? 'rule' : 'thin grab'}
  stroke-width="1.5"
  width={WIDTH}
  height={HEIGHT}
  rx="3"
/>
