<!-- The striped awning across the top of the shop. -->
<script lang="ts">
  import { filled } from '../../../math/linear';
  import { PAINT } from './goods';

  let { drop }: { drop: number } = $props();

  const [STRIPE, CREAM] = [20, '#f3e3c3'];
  const stripes = (first: number): string =>
    filled(
      9 - first,
      (i) => `M${(2 * i + first) * STRIPE},0h${STRIPE}v${drop}a10,8 0 0 1 ${-STRIPE},0z`,
    ).join('');
</script>

<path fill={PAINT.red} d={stripes(0)} />
<path fill={CREAM} d={stripes(1)} />
