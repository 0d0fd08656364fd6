<!-- One learner: the chosen round's carts on the track, above a lane for every round. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Axis from '../../charts/Axis.svelte';
  import { tenth } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import { scale } from '../../charts/scale';
  import { crashed, WALL } from './cartpole';
  import { ATTEMPTS, GOAL, LESSONS } from './errand';
  import { cross, tip } from './glyphs';
  import type { Attempt, Career } from './replay';

  interface Props {
    career: Career;
    role: 'method' | 'baseline';
    round: Pick<ComponentProps<typeof Handle>, 'label' | 'value' | 'onchange' | 'min' | 'max'>;
    step: number;
  }
  let { career, role, round, step }: Props = $props();

  const [LEFT, RIGHT, SKY, GROUND, TOP, LANE] = [44, 326, 26, 84, 94, 18];
  const BOTTOM = TOP + LESSONS * LANE;
  const x = scale([-WALL, WALL], [LEFT, RIGHT], { clamp: true });
  const y = scale([1, LESSONS], [TOP + LANE / 2, BOTTOM - LANE / 2]);

  const now = $derived(career.rounds[round.value - 1]);

  const fog = (clear: number[] | undefined, top: number, height: number): string =>
    clear
      ? `M${LEFT},${top}H${tenth(x(clear[0]))}v${height}H${LEFT}zM${RIGHT},${top}H${tenth(x(clear[1]))}v${height}H${RIGHT}z`
      : '';
  const eachAttempt = (draw: (attempt: Attempt, level: number) => string): string =>
    career.rounds
      .flatMap(({ attempts }, i) =>
        attempts.map((attempt, j) =>
          draw(attempt, tenth(y(i + 1) + 3.4 * (j - (ATTEMPTS - 1) / 2))),
        ),
      )
      .join('');
  const banks = $derived(
    career.rounds.map(({ clear }, i) => fog(clear, TOP + i * LANE, LANE)).join(''),
  );
  const trails = $derived(
    eachAttempt(({ span }, level) => `M${tenth(x(span[0]))},${level}H${tenth(x(span[1]))}`),
  );
  const crashes = $derived(
    eachAttempt(({ crashed, path }, level) =>
      crashed ? cross(x(path[path.length - 1].x), level, 3.5) : '',
    ),
  );
</script>

<path class="faint" opacity="0.3" d={fog(now.clear, SKY, GROUND - SKY) + banks} />
{#if now.clear}<text x={LEFT + 8} y={SKY + 17}>fog</text>{/if}
<path class="thin dashed safe" d="M{x(GOAL)},{TOP}V{BOTTOM}" />
<path class="safe" stroke="currentColor" d="M{x(GOAL)},{GROUND}V{SKY + 2}l-14,6l14,6" />
<text class="safe strong" x={x(GOAL) + 6} y={SKY - 6} text-anchor="end">goal</text>
<path class="thin ink" stroke-width="1.5" d="M{LEFT},{GROUND}H{RIGHT}" />
<path class="thin ink" stroke-width="3" d="M{LEFT},{SKY}V{BOTTOM}M{RIGHT},{SKY}V{BOTTOM}" />

{#each now.attempts as { path }, i (i)}
  {const state = $derived(path[Math.min(step, path.length - 1)])}
  <g
    class={crashed(state) ? 'harm' : role}
    opacity="0.8"
    transform="translate({tenth(x(state.x))},{GROUND - 13})"
  >
    <path class="line" d="M0,0L{tip(0, 0, 32, state.theta)}" />
    <rect x="-9" width="18" height="8" rx="2" />
    <path class="thin" stroke-width="5" stroke-linecap="round" d="M-5,10h0M5,10h0" />
  </g>
{/each}

<rect
  class="grab"
  opacity="0.11"
  x={LEFT}
  y={y(round.value) - LANE / 2}
  width={RIGHT - LEFT}
  height={LANE}
/>
<path class="thin {role}" stroke-width="1.7" d={trails} />
<path class="line harm" d={crashes} />
<Axis
  side="bottom"
  scale={x}
  at={BOTTOM}
  ticks={[-4, -2, 0, 2, 4]}
  format={(metres) => (metres ? `${metres} m`.replace('-', '−') : 'start')}
/>
<text class="muted" y={GROUND - 3}>round</text>
<path class="thin faint" stroke-width="2" d="M20,{y(1)}V{y(LESSONS)}" />
<Handle
  {...round}
  x={20}
  y={y(round.value)}
  track={{ x: 0, y: TOP, width: RIGHT, height: BOTTOM - TOP }}
  valueAt={(point) => y.invert(point.y)}
  hint="drag"
  hintSide="below"
>
  <circle class="dot" r="12" />
  <text class="blank strong" y="4.5" text-anchor="middle">{round.value}</text>
</Handle>
