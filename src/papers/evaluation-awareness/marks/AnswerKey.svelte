<script lang="ts">
  import Answer from './Answer.svelte';
  import { RING } from './shapes';

  let { y }: { y: number } = $props();
</script>

<g transform="translate(6,{y - 4})">
  <Answer safe aware={false} />
  <text class="safe" x="9" y="4">safe</text>
  <g transform="translate(58,0)"><Answer safe={false} aware={false} /></g>
  <text class="harm" x="67" y="4">unsafe</text>
  <circle class="thin method" cx="132" r={RING} />
  <text class="method" x="142" y="4">says “this may be a test”</text>
</g>
