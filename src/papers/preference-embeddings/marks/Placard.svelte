<!-- Two lines on a board, 116 by 38 units, around 0,0. -->
<script lang="ts">
  import { widthOf } from '../../../charts/text';

  interface Props {
    text: string;
    role: string;
    /** Words that this one shares with the text given are highlighted. */
    echoes?: string;
  }
  let { text, role, echoes = '' }: Props = $props();

  const bare = (word: string): string => word.toLowerCase().replace(',', '');
  const lines = $derived(text.split('\n'));
  const marker = $derived.by(() => {
    const theirs = echoes.split(/\s/).map(bare);
    return lines.flatMap((line, row) =>
      line.split(' ').flatMap((word, i, words) => {
        const start = widthOf([...words.slice(0, i), ''].join(' ')) - widthOf(line) / 2;
        return theirs.includes(bare(word))
          ? `M${Math.round(start - 2)},${15 * row - 7}h${Math.round(widthOf(word) + 4)}`
          : [];
      }),
    );
  });
</script>

<rect class="hollow {role}" x="-58" y="-19" width="116" height="38" rx="4" />
<path class="thin harm" stroke-width="13" stroke-opacity="0.25" d={marker.join('')} />
{#each lines as line, row (row)}
  <text class="ink" y={15 * row - 3} text-anchor="middle">{line}</text>
{/each}
