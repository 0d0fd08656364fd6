<!-- One drawing, made around 0,0, at many places in a panel's units. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tenth, type Point } from '../geometry';

  let {
    places,
    scale = 1,
    children,
  }: { places: Point[]; scale?: number; children: Snippet } = $props();

  const id = $props.id();
</script>

<!-- As a marker on the corners of one unseen path, the copies add nothing to the page. -->
<marker {id} markerUnits="userSpaceOnUse" overflow="visible">
  <g transform="scale({scale})">{@render children()}</g>
</marker>
<path
  fill="none"
  stroke="none"
  marker-mid="url(#{id})"
  d="M0,0{places.map(({ x, y }) => `L${tenth(x)},${tenth(y)}`).join('')}L0,0"
/>
