<!-- The office's wall and desk, filling a panel 320 high. Words may be written along the desk's front. -->
<script lang="ts">
  import { PAINT } from './shapes';

  let { desk = 286, text }: { desk?: number; text?: string } = $props();
</script>

<rect class="method" width="340" height="320" rx="14" fill-opacity="0.11" />
<path d="M0,{desk}H340V306q0,14 -14,14H14q-14,0 -14,-14z" fill={PAINT.wood} />
<path d="M0,{desk}H340" stroke={PAINT.outline} stroke-width="2.5" />
<text class="strong" x="170" y="309" font-size="16" text-anchor="middle" style:fill={PAINT.outline}>
  {text}
</text>
