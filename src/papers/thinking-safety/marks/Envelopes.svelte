<!-- Rows of small envelopes from 0,0. Those that were wrong come last, and are crossed. -->
<script lang="ts">
  import { range } from 'd3-array';

  interface Props {
    right: number;
    wrong: number;
    across: number;
    /** A column's width. */
    pitch: number;
    role?: string;
  }
  let { right, wrong, across, pitch, role = 'method' }: Props = $props();

  const each = (from: number, count: number, shape: string): string =>
    range(from, from + count)
      .map((i) => `M${10 * (i % across)} ${8 * Math.floor(i / across)}${shape}`)
      .join('');
  const BODY = 'h9v6h-9z';
</script>

<g transform="scale({pitch / 10})">
  <path class={role} fill-opacity="0.6" d={each(0, right, BODY)} />
  <path class="harm" d={each(right, wrong, BODY)} />
  <path
    fill="none"
    stroke="var(--page)"
    stroke-width="0.7"
    d={each(0, right, 'l4.5 4 4.5-4') + each(right, wrong, 'm2.5 1l4 4m0-4l-4 4')}
  />
</g>
