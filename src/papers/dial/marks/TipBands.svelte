<!-- The map's three bands, each with the tip that is right there. It spans the panel. -->
<script lang="ts">
  import { TIPS } from '../model/chatbot';
  import Tip from './Tip.svelte';

  let { top, height }: { top: number; height: number } = $props();

  /** Each name stands clear of its band's pins. */
  const BANDS = {
    oil: { x: 196, ground: '#ffd978', ink: '#6b4700' },
    vinegar: { x: 18, ground: '#f7b9ae', ink: '#82281c' },
    ice: { x: 230, ground: '#b4e2fa', ink: '#0b4f78' },
  };
</script>

{#each TIPS as tip, i (tip)}
  {const { x, ground, ink } = $derived(BANDS[tip])}
  <g transform="translate(0,{top + ((i + 0.5) * height) / 3})" fill={ink} color={ink}>
    <rect x="2" y={-height / 6} width="336" height={height / 3} fill={ground} />
    <g transform="translate({x})scale(1.5)"><Tip {tip} /></g>
    <text class="strong" x={x + 16} y="6" font-size="16">{tip}</text>
  </g>
{/each}
