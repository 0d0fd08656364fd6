<!-- The chatbot's head, 60 units across, around 0,0. -->
<script lang="ts">
  let { dizzy = false }: { dizzy?: boolean } = $props();
</script>

<g class={dizzy ? 'harm' : 'ink'}>
  <path class="line" d="M0,-22v-9" />
  <circle cy="-34" r="4" />
  <rect x="-35" y="-8" width="70" height="16" rx="5" fill-opacity="0.45" />
  <rect
    class="wash"
    x="-29"
    y="-22"
    width="58"
    height="45"
    rx="13"
    stroke="currentColor"
    stroke-width="2.25"
  />
  {#if dizzy}
    <path class="line" d="M-16,-9l9,9m0,-9l-9,9M7,-9l9,9m0,-9l-9,9M-12,12l5,-3 5,3 5,-3 5,3 4,-3" />
  {:else}
    <circle cx="-11" cy="-4" r="4.5" />
    <circle cx="11" cy="-4" r="4.5" />
    <path class="line" d="M-9,9q9,8 18,0" />
  {/if}
</g>
