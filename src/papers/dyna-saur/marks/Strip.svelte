<!-- One learner as a comic strip, beside a rail of all its rounds that marks those with a crash. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { ComponentProps } from 'svelte';
  import { cross, disc } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { LESSONS } from '../model/errand';
  import type { Career } from '../model/replay';
  import Scene, { HEIGHT } from './Scene.svelte';
  import { roundsShown } from './story';

  interface Props {
    career: Career;
    role: 'method' | 'baseline';
    round: Pick<ComponentProps<typeof Handle>, 'label' | 'value' | 'onchange' | 'min' | 'max'>;
    step: number;
  }
  let { career, role, round, step }: Props = $props();

  const [RAIL, TOP, PITCH] = [20, 24, HEIGHT + 6];
  const y = scaleLinear([1, LESSONS], [TOP + 20, TOP + 4 * PITCH - 26]);
  const stops = (crashed: boolean, mark: (level: number) => string): string =>
    career.rounds.map(({ crashes }, i) => (crashes > 0 === crashed ? mark(y(i + 1)) : '')).join('');
</script>

{#each roundsShown(round.value) as number, i (i)}
  <g transform="translate(43,{TOP + i * PITCH})">
    <Scene
      {number}
      round={career.rounds[number - 1]}
      {role}
      step={number === round.value ? step : undefined}
    />
  </g>
{/each}
<path class="rule" stroke-width="2" d="M{RAIL},{y(1)}V{y(LESSONS)}" />
<path class="faint" d={stops(false, (level) => disc({ x: RAIL, y: level }, 3))} />
<path class="line harm" d={stops(true, (level) => cross({ x: RAIL, y: level }, 4.5))} />
<Handle
  {...round}
  x={RAIL}
  y={y(round.value)}
  track={{ x: 0, y: TOP, width: 42, height: 4 * PITCH }}
  valueAt={(point) => y.invert(point.y)}
  hint="drag"
>
  <circle class="dot" r="12" />
  <text class="blank strong" y="4.5" text-anchor="middle">{round.value}</text>
</Handle>
