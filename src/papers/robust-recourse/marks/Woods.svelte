<!-- Small firs in rows of twenty, hanging from a place. Each is a marker on a corner of one unseen path. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { pile } from '../../../charts/pile';
  import { FIR } from './seesaw';

  let { count, x, y, role }: { count: number; x: number; y: number; role: string } = $props();

  const id = $props.id();
  const feet = $derived(
    pile(count, { x, y, pitch: 7.1, rise: 8.5, across: 20, align: 'left', hang: true }),
  );
</script>

<marker {id} markerUnits="userSpaceOnUse" overflow="visible">
  <path class="{role} halo" transform="scale(.4)" d={FIR} />
</marker>
<path
  fill="none"
  marker-mid="url(#{id})"
  d="M0,0{feet.map(({ x, y }) => `L${tenth(x)},${tenth(y)}`).join('')}L0,0"
/>
