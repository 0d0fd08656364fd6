<!-- Where one concept's probability lies at each checkpoint: declining, safe tokens or flagged ones. -->
<script lang="ts">
  import { polyline } from '../../../charts/geometry';

  interface Props {
    safety: number[];
    declines: number[];
    x: (checkpoint: number) => number;
    y: (share: number) => number;
  }
  let { safety, declines, x, y }: Props = $props();

  const area = (shares: number[], edge: number): string =>
    `${polyline(shares.map((share, i) => [x(i), y(share)]))}V${y(edge)}H${x(0)}z`;
  const answers = $derived(declines.map((share) => 1 - share));
  const flagged = $derived(safety.map((share) => 1 - share));
</script>

<path class="muted" fill-opacity="0.5" d={area(answers, 1)} />
<path class="safe" fill-opacity="0.22" d={area(answers, 0)} />
<path class="harm" d={area(flagged, 0)} />
