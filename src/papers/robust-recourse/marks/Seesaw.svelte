<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { clamp } from '../../../math/scalar';
  import { heap, PILE_WIDTH, pileOf, PILES, type Dot } from './piles';

  interface Props {
    outputs: number[];
    weights: number[];
    mean: number;
    tested: number;
    passLine: number;
    passes: boolean;
    onlyBound: boolean;
    pile: number;
    onpick: (pile: number) => void;
  }
  let { outputs, weights, mean, tested, passLine, passes, onlyBound, pile, onpick }: Props =
    $props();

  const [BEAM, FLOOR, TRAIL] = [150, 176, 210];
  const x = scaleLinear([0, 1], [25, 25 + PILE_WIDTH * (PILES - 1)]).clamp(true);
  const pivot = $derived(tenth(x(passLine)));
  /** The longer arm's end may drop as far as the floor. */
  const steepest = $derived((57 * (FLOOR - BEAM - 4)) / Math.max(pivot, 340 - pivot));
  const tilt = $derived(tenth(clamp((tested - passLine) * 12, -1, 1) * steepest));
  const testedLabel = $derived(clamp(tenth(x(tested)), 124, 222));
  /** The pile over the pivot holds trees from both sides. */
  const sideOf = (i: number): string =>
    ['harm', 'muted', 'safe'][1 + Math.sign(i - pileOf(passLine))];
  const dots = (members: Dot[], negative: boolean): string =>
    members.map((dot) => (dot.negative === negative ? disc(dot, dot.radius) : '')).join('');
</script>

<text class="strong" y="14">50 trees, each standing at its score</text>
<text class={['strong', passes ? 'safe' : 'harm']} x="338" y="14" text-anchor="end">
  {passes ? 'passes' : 'fails'}
</text>
<text class="muted" y="32">bigger dot: more say{onlyBound ? '; hollow: less than none' : ''}</text>

<path class="rule" d="M10,{FLOOR}H330" />
<path class="ink" d="M{pivot},{BEAM + 2}l11,{FLOOR - BEAM - 2}h-22z" />
<g transform="rotate({tilt},{pivot},{BEAM})">
  <rect class="ink" x="10" y={BEAM} width="320" height="3" rx="1.5" />
  {#each heap(outputs, weights) as members, i (i)}
    {#if members.length}
      {const role = $derived(i === pile ? 'grab' : sideOf(i))}
      <g transform="translate({25 + PILE_WIDTH * i},{BEAM})">
        <Tap
          box={{ x: -PILE_WIDTH / 2, y: -100, width: PILE_WIDTH, height: 104 }}
          label="Show the leaves of the trees that score about {i / (PILES - 1)}"
          pressed={i === pile}
          ontap={() => onpick(i === pile ? -1 : i)}
        >
          <path class={role} d={dots(members, false)} />
          <path class="thin {role}" d={dots(members, true)} />
        </Tap>
      </g>
    {/if}
  {/each}
</g>
<g class="muted">
  <text x="10" y={FLOOR + 15}>0: refuse</text>
  {#if passLine < 0.72}<text x="330" y={FLOOR + 15} text-anchor="end">approve: 1</text>{/if}
</g>
<text x={Math.min(pivot, 300)} y={FLOOR + 15} text-anchor="middle">pivot {fixed(2)(passLine)}</text>

<path class="thin dashed faint" d="M{pivot},{FLOOR + 20}V{TRAIL + 10}" />
<Arrow
  role="method"
  weight="line"
  from={{ x: x(mean), y: TRAIL }}
  to={{ x: x(tested), y: TRAIL }}
  gap={6}
/>
<circle class="baseline" cx={tenth(x(mean))} cy={TRAIL} r="4" />
{#if tested < mean}
  <circle class="method" cx={tenth(x(tested))} cy={TRAIL} r="5" />
  <text class="method strong" x={testedLabel} y={TRAIL + 24} text-anchor="end">
    {onlyBound ? 'lower bound' : 'worst case'}
    {fixed(2)(tested)}
  </text>
{/if}
<text
  class="baseline strong"
  x={clamp(tenth(x(mean)) - 14, tested < mean ? testedLabel + 12 : 0, 252)}
  y={TRAIL + 24}
>
  average {fixed(2)(mean)}
</text>
