<!-- A ticket around 0,0, notched at both ends. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    width: number;
    height: number;
    text?: string;
    /** Draws only the place where one would be. */
    absent?: boolean;
  }
  let { width, height, text, absent = false }: Props = $props();

  const size = travel(() => [width, height]);
  const d = $derived.by(() => {
    const [across, down] = size.current.map(tenth);
    const notch = tenth(Math.min(9, down / 7, across / 4));
    const side = tenth(down / 2 - notch);
    const end = (way: number): string =>
      `v${way * side}a${notch},${notch} 0 0 0 0,${2 * way * notch}v${way * side}`;
    return `M${-across / 2},${-down / 2}h${across}${end(1)}h${-across}${end(-1)}z`;
  });
</script>

<g class={absent ? 'muted' : 'method'}>
  <path class={['hollow', { dashed: absent }]} {d} />
  {#if !absent}<path fill-opacity="0.1" {d} />{/if}
  {#if text}<Label x={0} y={0} {text} strong={!absent} halo={false} />{/if}
</g>
