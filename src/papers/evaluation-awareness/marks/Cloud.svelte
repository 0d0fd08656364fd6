<!-- A thought bubble around 0,0. With the remark in it, it is blue and holds a watching eye. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';

  interface Props {
    width: number;
    aware: boolean;
    /** Leaves the middle free for words. */
    bare?: boolean;
    /** Raises the eye by this much. */
    lift?: number;
  }
  let { width, aware, bare = false, lift = 0 }: Props = $props();

  const PUFFS = 9;
  const outline = $derived(
    filled(PUFFS + 1, (i) => {
      const angle = (2 * Math.PI * (i + 0.2)) / PUFFS;
      const at = `${tenth(0.44 * width * Math.cos(angle))},${tenth(0.24 * width * Math.sin(angle))}`;
      return i ? `A${tenth(0.165 * width)},${tenth(0.145 * width)} 0 0 1 ${at}` : `M${at}`;
    }).join(''),
  );
</script>

<g class={aware ? 'method' : 'faint'}>
  <path
    class="blank"
    stroke="currentColor"
    stroke-width={width > 80 ? 2.25 : 1.4}
    stroke-linejoin="round"
    d="{outline}z"
  />
  {#if !bare}
    <g transform="translate(0,{-lift})scale({Math.min(1.25, width / 70).toFixed(2)})">
      {#if aware}
        <path class="line" d="M-19,0q19,-21 38,0q-19,21 -38,0z" />
        <circle r="7.5" />
        <circle class="blank" cx="-2.5" cy="-2.5" r="2.2" />
      {:else}
        {#each [-12, 0, 12] as cx (cx)}<circle {cx} r="3" />{/each}
      {/if}
    </g>
  {/if}
</g>
