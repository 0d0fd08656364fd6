<!-- A thinker's place on the plane of errors, tied by a hairline to its two rates. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Errors } from '../model/errors';

  let { missed, overRefused }: Errors = $props();

  const NOTE = { x: 0.52, y: 0.36 };
  const layout = getLayout();
  const { x, y } = $derived(layout());
  const place = travel(() => [x(overRefused), y(missed)]);
  const [cx, cy] = $derived(place.current.map(tenth));
</script>

<path class="thin faint" d="M{cx},{cy}L{tenth(x(NOTE.x))},{tenth(y(NOTE.y))}m0,-14v28" />
<circle class="thin" stroke-width="2.5" r="11" {cx} {cy} />
<Label
  {...NOTE}
  dx={6}
  strong
  text={`${percent(1)(missed)} missed\n${percent(1)(overRefused)} over-refused`}
/>
