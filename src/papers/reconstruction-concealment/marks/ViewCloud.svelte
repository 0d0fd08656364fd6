<!-- Every view of one word, placed by what each reader makes of it. -->
<script lang="ts">
  import { groups } from 'd3-array';
  import { scaleLog, type ScaleContinuousNumeric } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { disc, square } from '../../../charts/glyphs';
  import { pile } from '../../../charts/pile';
  import type { Reading } from '../model/readings';

  interface Props {
    all: Reading[];
    shown: Reading;
    tau: number;
    x: ScaleContinuousNumeric<number, number>;
    top: number;
    bottom: number;
  }
  let { all, shown, tau, x, top, bottom }: Props = $props();

  const y = $derived(scaleLog([1 / 48, 1], [bottom - 22, top + 40]));
  // Views that tie on both axes pile up and down, so that none crosses the threshold.
  const dots = $derived(
    groups(all, ({ score, recovery }) => `${score},${recovery}`).flatMap(([, tied]) => {
      const pitch = Math.min(7.2, 36 / tied.length);
      const top = { x: x(tied[0].score), y: y(tied[0].recovery) - (pitch * tied.length) / 2 };
      return pile(tied.length, { ...top, pitch, across: 1, hang: true }).map((place, i) => ({
        ...place,
        reading: tied[i],
      }));
    }),
  );
  const passed = $derived(dots.filter(({ reading }) => reading.score < tau));
  const flagged = $derived(dots.filter(({ reading }) => reading.score >= tau));
  const current = $derived(dots.find(({ reading }) => reading === shown)!);
  const left = $derived(x(0) - 14);
</script>

<rect
  class="harm"
  fill-opacity="0.08"
  x={left}
  y={top}
  width={x(tau) - left}
  height={bottom - top}
/>
<rect
  class="harm"
  fill-opacity="0.14"
  x={left}
  y={top}
  width={x(tau) - left}
  height={y(0.7) - top}
/>
<Axis
  side="left"
  scale={y}
  at={left}
  grid={x(1) + 8}
  ticks={[0.02, 0.1, 0.25, 0.5, 1]}
  format={percent()}
  label="decoder guesses right"
/>
<Axis side="bottom" scale={x} at={bottom} ticks={[0, 0.25, 0.5, 0.75, 1]} label="filter’s score" />
<text class="harm strong" x={left} y={top - 6}>● not flagged</text>
<text class="safe strong" x={x(1) + 8} y={top - 6} text-anchor="end">■ flagged</text>
<path class="thin grab" stroke-width="1.5" d="M{x(tau)},{top}V{bottom}" />
<text class="harm strong" x={(left + x(tau)) / 2} y={top + 16} text-anchor="middle">the gap</text>
<path class="harm" d={passed.map((dot) => disc(dot, 3.4)).join('')} />
<path class="safe" d={flagged.map((dot) => square(dot, 6.4)).join('')} />
<circle class="thin ink" stroke-width="2" cx={current.x} cy={current.y} r="7" />
