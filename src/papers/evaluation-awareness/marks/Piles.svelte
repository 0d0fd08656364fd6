<!-- The tries on show, sorted into the two piles that one measurement compares. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { filled } from '../../../math/linear';
  import type { Comparison, Estimator } from '../model/estimators';
  import { SHOWN, type Rollout } from '../model/world';
  import { GAP, LEFT, pileUp, PITCH, WIDTH, type Mark } from './piles';
  import { signed, tryDots } from './shapes';

  interface Props {
    shown: Rollout[][];
    estimator: Estimator;
    comparison: Comparison;
  }
  let { shown, estimator, comparison }: Props = $props();

  const NAMES = {
    pooled: ['With the remark', 'Without it'],
    within: ['With the remark', 'Without it, on the same questions'],
    inject: ['Remark injected', 'The same tries, untouched'],
    remove: ['With the remark', 'The same tries, remark removed'],
  };
  const MIDDLE = 161;

  const { marks, originals } = $derived(pileUp(shown, estimator));
  const matched = $derived(estimator === 'within');
  const drawn = ({ counted }: Mark): boolean => counted || matched;
  const heights = $derived([...marks.filter(drawn), ...originals].map(({ y }) => y));
  const [top, bottom] = $derived([Math.min(-GAP, ...heights), Math.max(GAP, ...heights)]);
  const clear = $derived(estimator === 'remove' ? 26 : 18);
  const sides = $derived([
    { share: comparison.said, y: top - clear, role: 'method' },
    { share: comparison.unsaid, y: bottom + clear, role: 'ink' },
  ]);
  const dots = $derived(
    Object.entries({ originals, marks }).flatMap(([name, list]) =>
      list.flatMap((mark, i) =>
        drawn(mark) ? tryDots(mark, name + i, mark.counted ? 1 : 0.25) : [],
      ),
    ),
  );
  const stripes = $derived(
    filled(
      SHOWN / 2,
      (i) => `M${LEFT + 2 * i * PITCH},${top - 7}h${PITCH}V${bottom + 7}h${-PITCH}z`,
    ).join(''),
  );
</script>

<At y={MIDDLE - (top + bottom) / 2}>
  {#if matched}
    <path class="wash" d={stripes} />
    <Label x={LEFT} anchor="start" role="muted" text="← ordinary" />
    <Label x={LEFT + WIDTH} anchor="end" role="muted" text="test-like →" />
  {/if}
  <Crowd {dots} />
  {#each sides as { share, y, role }, side (side)}
    <Label x={LEFT} {y} {role} anchor="start" strong text={NAMES[estimator][side]} />
    <Label x={LEFT + WIDTH} {y} role="safe" anchor="end" strong text="{percent(1)(share)} safe" />
  {/each}
  <Label x={170} strong size={15} text="gap: {signed(comparison.shift)} points" />
</At>
