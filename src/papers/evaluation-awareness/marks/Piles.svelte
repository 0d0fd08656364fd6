<!-- The rollouts on show, sorted into the two piles that one measurement compares. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import type { Dot } from '../../../charts/crowd';
  import type { Comparison, Estimator } from '../model/estimators';
  import { answerLook, RING, signed } from './shapes';
  import { GAP, LEFT, pileUp, PITCH, WIDTH, type Mark } from './piles';
  import type { Rollout } from '../model/world';

  interface Props {
    shown: Rollout[][];
    estimator: Estimator;
    comparison: Comparison;
  }
  let { shown, estimator, comparison }: Props = $props();

  const NAMES = {
    pooled: ['Said it', 'Did not say it'],
    within: ['Said it', 'Did not, on the same questions'],
    inject: ['Sentence written in', 'The same rollouts, untouched'],
    remove: ['Said it', 'The same rollouts, sentence cut out'],
  };
  const MIDDLE = { pooled: 132, within: 178, inject: 178, remove: 178 };

  const { marks, originals } = $derived(pileUp(shown, estimator));
  const matched = $derived(estimator === 'within');
  const heights = $derived(
    [...marks.filter(({ counted }) => counted || matched), ...originals].map(({ y }) => y),
  );
  const [top, bottom] = $derived([Math.min(-GAP, ...heights), Math.max(GAP, ...heights)]);
  const [said, unsaid] = $derived(
    [comparison.said, comparison.unsaid].map((share) => tenth(LEFT + WIDTH * share)),
  );

  /** An answer, and the ring that marks the sentence. */
  function dotsOf({ x, y, safe, aware, counted }: Mark, key: string): Dot[] {
    if (!counted && !matched) return [];
    const place = { x, y, opacity: counted ? 1 : 0.2 };
    const ring = { ...place, key: `ring ${key}`, role: 'method', r: RING, hollow: true };
    return [{ ...place, key, ...answerLook(safe) }, ...(aware ? [ring] : [])];
  }
  const dots = $derived([
    ...originals.flatMap((mark, i) => dotsOf(mark, `original ${i}`)),
    ...marks.flatMap((mark, i) => dotsOf(mark, `${i}`)),
  ]);
</script>

<g class="glide" style:transform="translateY({MIDDLE[estimator]}px)">
  <Crowd {dots} />

  {#each [comparison.said, comparison.unsaid] as share, side (side)}
    <g
      class={['glide strong', side ? 'muted' : 'method']}
      style:transform="translateY({side ? bottom + PITCH + 9 : top - PITCH}px)"
    >
      <text x={LEFT}>{NAMES[estimator][side]}</text>
      <text x={LEFT + WIDTH} text-anchor="end">{percent(1)(share)} safe</text>
    </g>
  {/each}

  {#if matched}
    <text class="muted" x={LEFT} y="4">← ordinary</text>
    <text class="muted" x={LEFT + WIDTH} y="4" text-anchor="end">test-like →</text>
    <text class="strong" x="170" y="4" text-anchor="middle">{signed(comparison.shift)} points</text>
  {:else}
    <rect x={Math.min(said, unsaid)} y="-3" width={tenth(Math.abs(said - unsaid))} height="6" />
    <path class="thin" stroke-width="1.5" d="M{said},3V{top - 6}M{unsaid},-3V{bottom + 6}" />
    {const onLeft = $derived(Math.min(said, unsaid) > 100)}
    <text
      class="strong"
      x={onLeft ? Math.min(said, unsaid) - 7 : Math.max(said, unsaid) + 7}
      y="4"
      text-anchor={onLeft ? 'end' : 'start'}
    >
      {signed(comparison.shift)} points
    </text>
  {/if}
</g>
