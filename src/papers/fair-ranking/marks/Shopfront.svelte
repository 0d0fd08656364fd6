<!-- 38 units wide and 40 high, hung from the middle of its awning. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import Sign from './Sign.svelte';

  let { shop, x, y, short = false }: { shop: number; short?: boolean } & Point = $props();

  const SCALLOP = 'a3.8 3.4 0 0 1-7.6 0';
  const AWNING = `M-16 0h32l3 8${SCALLOP.repeat(5)}z`;
  const STRIPES = `M-16 0h6.4l-1.8 8${SCALLOP}zM-3.2 0h6.4l.6 8${SCALLOP}zM9.6 0H16l3 8${SCALLOP}z`;
</script>

<g class={short ? 'harm' : 'faint'} transform="translate({x},{y})">
  <path class="wash" stroke="currentColor" d="M-17 8v32h34V8" />
  <path class="blank" stroke="currentColor" stroke-linejoin="round" d={AWNING} />
  <path d="{STRIPES}M7 40V21h7v19z" />
  <Sign {shop} x={-5} y={25} size={18} role={short ? 'harm' : 'ink'} />
</g>
