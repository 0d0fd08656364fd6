<!-- A slice of toast or a roast bird, about 40 units tall, standing on 0,0. -->
<script lang="ts">
  let { word }: { word: string } = $props();

  const SLICE = 'M-15,-1v-22c-9,-6 -3,-17 15,-17s24,11 15,17v22z';
  const BIRD = 'M-22,-1c-4,-28 34,-34 41,0zM-3,-13c-1,-11 10,-16 20,-12c1,10 -10,21 -20,12z';
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  {#if word === 'toast'}
    <path class="blank" d={SLICE} />
    <path class="harm" fill-opacity="0.25" stroke="currentColor" stroke-width="3.5" d={SLICE} />
    <path class="thin harm" stroke-width="2" d="M-8,-21l10,-10M-8,-11l16,-16M1,-10l7,-7" />
  {:else}
    <path class="thin safe" stroke-width="3.5" d="M16,-24l8,-8m0,0l1,-3m-1,3l3,0" />
    <path class="blank" d={BIRD} />
    <path class="safe" fill-opacity="0.3" stroke="currentColor" stroke-width="2" d={BIRD} />
  {/if}
</g>
