<!-- An Antarctic shore, with its horizon at y = 0. -->
<script lang="ts">
  let { sky, ground }: { sky: number; ground: number } = $props();
</script>

<rect class="method" fill-opacity="0.08" y={-sky} width="340" height={sky + ground} rx="10" />
<path class="method" fill-opacity="0.16" d="M0,0h340v{ground / 2}H0z" />
<path
  class="blank"
  d="M0,0l14-34 12,8 20-40 26,44 14-8 20,30zM236,0l16-24 14,6 18-26 26,30 12-4 14,18z"
/>
<path
  class="method"
  fill-opacity="0.14"
  d="M46-66l26,44 14-8 20,30H56l4-26zM284-44l26,30 12-4 14,18h-46l3-18z"
/>
<path class="wash" d="M0,{0.4 * ground}q80-18 170-4t170-6V{ground}H0z" />
