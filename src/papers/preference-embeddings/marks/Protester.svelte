<!-- A resident who carries a placard on a pole. Both travel. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import Placard from './Placard.svelte';
  import type { Pose, Spot } from './poses';
  import Resident from './Resident.svelte';

  type Props = ComponentProps<typeof Resident> &
    ComponentProps<typeof Placard> & { pose: Pose; me?: boolean };
  let { pose, text, echoes, me, ...resident }: Props = $props();

  const HAND = { x: 15, y: -26 };
  const moving = travel(() => pose);
  const { feet, board, hand } = $derived(moving.current);
  const grip = $derived(
    [feet.x + hand * HAND.x * feet.scale, feet.y + HAND.y * feet.scale].map(tenth),
  );
  const place = ({ x, y, scale }: Spot): string =>
    `translate(${tenth(x)},${tenth(y)})scale(${scale.toFixed(2)})`;
</script>

<path
  stroke="#a67c4e"
  stroke-width={tenth(2 * feet.scale)}
  stroke-linecap="round"
  d="M{grip}L{tenth(board.x)},{tenth(board.y)}"
/>
<g transform={place(board)}><Placard {text} {echoes} role={resident.role} /></g>
<g transform={place(feet)}><Resident {...resident} hand={pose.hand} /></g>
{#if me}
  <text
    class="blank strong"
    x={tenth(feet.x)}
    y={tenth(feet.y + 4 - 20 * feet.scale)}
    text-anchor="middle"
  >
    me
  </text>
{/if}
