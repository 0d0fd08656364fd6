<!-- One view of a word, as a row of letter tiles. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { hides, POSITIONS, type Mask } from '../model/words';

  interface Props {
    word: string;
    mask: Mask;
    x: number;
    y: number;
    /** From one tile to the next. */
    pitch: number;
    role?: string;
    /** Tells this row's buttons from another's. */
    name?: string;
    ontap?: (position: number) => void;
  }
  let { word, mask, x, y, pitch, role = 'muted', name = 'Hide', ontap }: Props = $props();

  const side = $derived(Math.round(pitch * 0.88));
  const size = $derived(Math.max(13, Math.round(pitch * 0.56)));
</script>

{#each POSITIONS as i (i)}
  {const hidden = $derived(hides(mask, i))}
  <g transform="translate({x + i * pitch},{y})">
    <rect
      class={[ontap ? 'grab' : role, hidden ? 'thin' : 'wash']}
      stroke="currentColor"
      stroke-width={hidden ? 1 : 1.5}
      stroke-dasharray={hidden ? 3 : undefined}
      width={side}
      height={side}
      rx={side / 7}
    />
    {#if !hidden}
      <text
        class="strong"
        x={side / 2}
        y={side / 2 + size * 0.3}
        text-anchor="middle"
        style:font-size="{size}px"
      >
        {word[i]}
      </text>
    {/if}
    {#if ontap}
      <Tap
        box={{ x: (side - pitch) / 2, y: (side - pitch) / 2, width: pitch, height: pitch }}
        label="{name} letter {i + 1}, {word[i]}"
        pressed={hidden}
        ontap={() => ontap(i)}
      />
    {/if}
  </g>
{/each}
