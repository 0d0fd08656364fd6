<script lang="ts">
  let { reported = false }: { reported?: boolean } = $props();
</script>

<span class={['tag', reported ? 'reported' : 'simulated']}>
  {reported ? 'Reported' : 'Simulated'}
</span>
