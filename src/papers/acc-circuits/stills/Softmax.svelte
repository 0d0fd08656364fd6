<!-- Attention in three steps, on made-up scores. -->
<script lang="ts">
  import { percent, plain } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import { softmax } from '../../../math/linear';
  import Bars from '../marks/Bars.svelte';
  import { example } from '../model/prompts';
  import Sentence, { CENTRES } from '../marks/Sentence.svelte';

  const SCORES = [0, 3, -1, 1, 0, -1, 0, -1];
  const attention = softmax(SCORES);
</script>

<Panel
  height={244}
  label="The last word’s query is compared with every word’s key. Ann scores 3 and Bob 1, which the softmax turns into {percent()(
    attention[1],
  )} and {percent()(attention[3])} of the attention."
>
  <g transform="translate(13,0)">
    <text class="strong" y="14">1. The last word’s query meets every key</text>
    {#each CENTRES as x (x)}
      <path class="thin faint" d="M290,58C290,20 {x},20 {x},58" />
    {/each}
    <Sentence prompt={example()} y={58} />
    <text class="strong" y="108">2. Each match gets a score</text>
    <text class="strong" y="156">3. The softmax turns scores into shares</text>
    <Bars values={attention} y={222} unit={76} role="method" />
    {#each CENTRES as x, i (x)}
      <text {x} y="129" text-anchor="middle">{plain(SCORES[i])}</text>
      <text class="method" {x} y="239" text-anchor="middle">{percent()(attention[i])}</text>
    {/each}
  </g>
</Panel>
