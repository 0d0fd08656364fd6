<!-- The example as a reader would see it, with a blank to fill, on a baseline at 0. -->
<script lang="ts" module>
  /** The middle of each token. The start of the text is a dot. */
  export const WORDS = [3, 24, 55, 86, 119, 153, 186, 237];
</script>

<script lang="ts">
  interface Props {
    borrower: string;
    answer?: string;
    role?: string;
  }
  let { borrower, answer, role }: Props = $props();

  const words = $derived(['Ann', 'and', 'Bob', 'met,', 'then', borrower, 'borrowed']);
</script>

<g font-size="14" text-anchor="middle">
  <circle class="faint" cx={WORDS[0]} cy="-4" r="2" />
  {#each words as word, i (i)}
    <text class={{ strong: /^[A-Z]/.test(word) }} x={WORDS[i + 1]}>{word}</text>
  {/each}
  <text x="281">the</text>
  <rect class="wash" x="295" y="-17" width="45" height="25" rx="6" />
  <text class={['strong', role]} x="317.5" font-size="16">{answer ?? '?'}</text>
</g>
