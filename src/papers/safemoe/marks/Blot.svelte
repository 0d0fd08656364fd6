<!-- The black bar over a spoiler, around 0,0. -->
<script lang="ts">
  let { text, width, height }: { text: string; width: number; height: number } = $props();
</script>

<rect
  fill="#111"
  stroke="var(--harm)"
  stroke-width="1.5"
  x={-width / 2}
  y={-height / 2}
  {width}
  {height}
  rx="2"
/>
<text fill="#fff" y="4.5" text-anchor="middle">{text}</text>
