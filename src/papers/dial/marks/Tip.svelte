<!-- A tip's picture, 16 units across, around 0,0. -->
<script lang="ts">
  import type { TIPS } from '../model/chatbot';

  let { tip }: { tip: (typeof TIPS)[number] } = $props();
</script>

{#if tip === 'ice'}
  <path
    fill-opacity="0.25"
    stroke="currentColor"
    stroke-width="1.4"
    stroke-linejoin="round"
    d="M0,-8l7,4v8l-7,4l-7,-4v-8zM-7,-4l7,4 7,-4M0,0v8"
  />
{:else if tip === 'oil'}
  <path d="M0,-8.5q6,8 6,11a6,5.5 0 0 1 -12,0q0,-3 6,-11z" />
{:else}
  <path d="M-2,-9h4v4q3,2 3,5v8h-10v-8q0,-3 3,-5z" />
{/if}
