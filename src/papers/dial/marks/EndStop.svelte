<!-- A hatched wall whose face is at x. It blocks movement in `direction`: 1 is rightwards. -->
<script lang="ts">
  let { x, y, direction }: { x: number; y: number; direction: number } = $props();
</script>

<g class="ink" transform="translate({x},{y}) scale({direction},1)">
  <rect y="-15" width="3" height="30" />
  <path class="thin" d="M3,-8l7,-7M3,-2l7,-7M3,4l7,-7M3,10l7,-7M3,15l7,-7" />
</g>
