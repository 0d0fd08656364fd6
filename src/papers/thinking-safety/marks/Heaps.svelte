<!-- Requests by their scores, as two heaps back to back; or, unsorted, by two hidden numbers. -->
<script lang="ts">
  import { extent, group, max } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { getLayout, type Layout } from '../../../charts/chart';
  import type { Point } from '../../../charts/geometry';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import { clamp } from '../../../math/scalar';
  import { lookOf } from './looks';

  interface Props {
    scores: number[];
    refused: boolean[];
    raw: number[][];
    sorted: boolean;
    /** Marks those that are called wrongly. */
    calls?: boolean[];
  }
  let { scores, refused, raw, sorted, calls }: Props = $props();

  /** Each bin is two marks wide, and one step of the threshold. */
  const BINS = 36;
  const layout = getLayout();

  function stacked({ x, box }: Layout): Point[] {
    const width = box.width / BINS;
    const bins = scores.map(
      (score, i) =>
        clamp(Math.floor((x(score) - box.x) / width), 0, BINS - 1) + (refused[i] ? 0 : BINS),
    );
    // Every bin is pressed alike, so that their heights compare.
    const fullest = max(group(bins, (bin) => bin).values(), (members) => members.length)!;
    const rise = Math.min(5.5, box.height / 2 / Math.ceil(fullest / 2));
    return piles(bins, (bin) => ({
      x: box.x + (bin % BINS) * width,
      y: box.y + box.height / 2 + (bin < BINS ? -2 : 2),
      pitch: width / 2,
      rise,
      across: 2,
      align: 'left',
      hang: bin >= BINS,
    }));
  }

  function scattered({ box }: Layout): Point[] {
    const [first, second] = raw;
    const across = scaleLinear(extent(first) as number[], [box.x + box.width, box.x]);
    const up = scaleLinear(extent(second) as number[], [box.y + box.height + 24, box.y + 14]);
    return first.map((value, i) => ({ x: across(value), y: up(second[i]) }));
  }

  const points = $derived(sorted ? stacked(layout()) : scattered(layout()));
  const dots = $derived.by(() => {
    const [answers, called] = [refused, calls];
    return points.map(({ x, y }, i) => {
      const { role, shape, opacity } = lookOf(answers[i], called && called[i] !== answers[i]);
      return { x, y, role, shape, opacity };
    });
  });
</script>

<Crowd {dots} r={sorted ? 2 : 2.5} />
