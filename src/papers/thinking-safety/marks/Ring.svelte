<!-- A thinker's place on the plane of errors, with its two rates written clear of the curve. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import type { Errors } from '../model/errors';

  let { missed, overRefused }: Errors = $props();
</script>

<At x={overRefused} y={missed}><circle class="thin" stroke-width="2.5" r="11" /></At>
<At x={0.76} y={0.34}>
  <Card
    width={144}
    text={`At the ring:\n${percent(1)(missed)} missed\n${percent(1)(overRefused)} over-refused`}
  />
</At>
