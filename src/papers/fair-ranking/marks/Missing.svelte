<!-- The key to a street's outlined people, set against the right edge. -->
<script lang="ts">
  import Person from '../../../charts/marks/Person.svelte';

  let { y, text }: { y: number; text: string } = $props();
</script>

<text class="harm" x="327" {y} text-anchor="end">{text}</text>
<Person role="thin harm" x={335} y={y - 4.8} size={9.5} />
