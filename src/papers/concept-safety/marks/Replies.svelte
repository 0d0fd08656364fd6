<!-- Where one concept's probability lies at each checkpoint: declining, safe tokens or flagged ones. -->
<script lang="ts">
  import { area } from 'd3-shape';

  interface Props {
    safety: number[];
    declines: number[];
    x: (checkpoint: number) => number;
    y: (share: number) => number;
  }
  let { safety, declines, x, y }: Props = $props();

  const band = (shares: number[], edge: number): string | null =>
    area<number>((_, i) => x(i), y(edge), y).digits(1)(shares);
  const answers = $derived(declines.map((share) => 1 - share));
  const flagged = $derived(safety.map((share) => 1 - share));
</script>

<path class="muted" fill-opacity="0.5" d={band(answers, 1)} />
<path class="safe" fill-opacity="0.22" d={band(answers, 0)} />
<path class="harm" d={band(flagged, 0)} />
