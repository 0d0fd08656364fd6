<!-- Hatches the actions that the filter forbids. -->
<script lang="ts">
  let { d }: { d: string } = $props();
  const id = $props.id();
</script>

<path class="blank" {d} />
<pattern {id} width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect class="method" width="2.5" height="7" opacity="0.45" />
</pattern>
<path fill="url(#{id})" {d} />
