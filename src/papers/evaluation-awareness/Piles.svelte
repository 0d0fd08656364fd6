<!-- The rollouts on show, sorted into the two piles that one measurement compares. -->
<script lang="ts">
  import { percent } from '../../charts/format';
  import { tenth } from '../../charts/geometry';
  import { disc } from '../../charts/glyphs';
  import Answer from './Answer.svelte';
  import type { Comparison, Estimator } from './estimators';
  import { ANSWER, answerMark, RING, signed } from './marks';
  import { GAP, LEFT, pileUp, PITCH, WIDTH, type Mark } from './piles';
  import type { Rollout } from './world';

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
  const answers = (safe: boolean): string =>
    originals.map((mark) => (mark.safe === safe ? answerMark(safe, mark) : '')).join('');
  const place = ({ x, y }: Mark): string => `translate(${tenth(x)}px,${y}px)`;
</script>

<g class="glide" style:transform="translateY({MIDDLE[estimator]}px)">
  <path class="safe" {...ANSWER} d={answers(true)} />
  <path class="harm" {...ANSWER} d={answers(false)} />
  <path
    class="thin method"
    d={originals.map((mark) => (mark.aware ? disc(mark, RING) : '')).join('')}
  />
  {#each marks as mark, i (i)}
    <g
      class="glide"
      style:transform={place(mark)}
      style:opacity={mark.counted ? undefined : matched ? 0.2 : 0}
    >
      <Answer safe={mark.safe} aware={mark.aware} />
    </g>
  {/each}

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
