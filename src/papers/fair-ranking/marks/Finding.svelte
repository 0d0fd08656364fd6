<!-- The paper’s best saving, with a square for each deck’s worth of storage. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { whole } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { zeros } from '../../../math/linear';
  import { reported } from '../reported';

  const { value } = reported.saving;
  const [COLUMNS, SIDE, LEFT, TOP] = [59, 5.4, 10, 28];
  const floor = TOP + (SIDE * value) / COLUMNS;
</script>

<Label
  x={LEFT}
  y={14}
  anchor="start"
  strong
  role="reported"
  text="Lists stored for each user: up to {whole(value)} squares"
/>
<Chart left={LEFT} right={340 - LEFT - SIDE * COLUMNS} top={TOP} bottom={320 - floor}>
  <Tiles data={zeros(value)} columns={COLUMNS} role="faint" gap={0.2} />
</Chart>
<At x={LEFT + SIDE / 2} y={floor + 28} role="method">
  <Crowd dots={[{ x: 0, y: 0, role: 'method', shape: 'square' }]} r={(0.8 * SIDE) / 1.84} />
  <Arrow from={{ x: 42, y: 0 }} to={{ x: 8, y: 0 }} weight="line" />
  <Label dx={48} size={16} strong text="The deck of prices: one square" />
</At>
