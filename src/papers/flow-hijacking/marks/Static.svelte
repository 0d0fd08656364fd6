<!-- A square of random noise around 0,0: an edit before its first step. -->
<script lang="ts">
  import { filled } from '../../../math/linear';
  import { stream } from '../../../math/random';
  import { runsOf } from './shapes';

  let { size, seed }: { size: number; seed: number } = $props();

  const ACROSS = 12;
  const specks = $derived.by(() => {
    const { integer } = stream(seed, 'static');
    return runsOf(
      filled(ACROSS, () => filled(ACROSS, () => integer(2))),
      Boolean,
    );
  });
</script>

<g transform="translate({-size / 2},{-size / 2})scale({(size / ACROSS).toFixed(3)})">
  <rect width={ACROSS} height={ACROSS} fill="#b9bcc2" />
  <path fill="none" stroke="#858a93" d={specks} />
</g>
