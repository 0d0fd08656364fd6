<!-- A cart standing on 0,0, with streaks as long as its speed. -->
<script lang="ts">
  let { speed }: { speed: number } = $props();

  const streak = $derived(Math.round(9 * Math.abs(speed)));
  const facing = $derived(speed < 0 ? -1 : 1);
</script>

<g transform="scale({facing},1)">
  <path
    class="line"
    stroke-opacity="0.35"
    d="M-34,-30h{-0.7 * streak}M-36,-21h{-streak}M-33,-12h{-0.5 * streak}"
  />
  <path d="M-27,-10v-18q0,-5 5,-5h22l7,10h14q6,0 6,6v7z" />
  <path class="line" d="M-19,-33v-17" />
  <path fill-opacity="0.6" d="M-19,-51l-16,5 16,5z" />
  {#each [-15, 15] as cx (cx)}
    <circle class="ink halo" {cx} cy="-8" r="7.5" />
    <circle class="blank" {cx} cy="-8" r="2.5" />
  {/each}
</g>
