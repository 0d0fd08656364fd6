<!-- A hospital, drawn from the middle of its doorstep. It is 60 wide and 56 high at size 1. -->
<script lang="ts">
  interface Props {
    x: number;
    y: number;
    open: boolean;
    role: 'safe' | 'harm' | 'muted';
    size?: number;
  }
  let { x, y, open, role, size = 1 }: Props = $props();
</script>

<g class={role} transform="translate({x},{y}) scale({size})">
  <path class="wash" stroke="currentColor" stroke-width="1.5" d="M-30,0v-42h17v-14h26v14h17v42z" />
  <path d="M-2,-51h4v4h4v4h-4v4h-4v-4h-4v-4h4z" />
  {#if open}
    <path class="hollow" d="M-12,0v-31h24v31z" />
    <path d="M12,-31l11,5v31l-11,-5z" />
    <path class="line" d="M-6,-15l4,5l8,-11" />
  {:else}
    <path d="M-12,0v-31h24v31z" />
    <path class="blank" d="M-7,-18h14v5h-14z" />
  {/if}
</g>
