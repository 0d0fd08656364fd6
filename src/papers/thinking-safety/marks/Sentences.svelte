<!-- A trace as blocks along y = 0: raised when a sentence leans to refusal, lowered when it leans to helping. -->
<script lang="ts">
  interface Props {
    stances: number[];
    pitch: number;
    /** Sentences beyond this many are cut off, and fade. */
    kept?: number;
  }
  let { stances, pitch, kept = Infinity }: Props = $props();
</script>

{#each stances as stance, i (i)}
  <rect
    class={stance > 0 ? 'baseline' : 'safe'}
    fill-opacity={(stance > 0 ? 1 : 0.7) * (i < kept ? 1 : 0.4)}
    x={i * pitch + 1}
    y={stance > 0 ? -14 : -3}
    width={pitch - 2}
    height="17"
    rx={stance > 0 ? 0 : pitch / 2}
  />
{/each}
