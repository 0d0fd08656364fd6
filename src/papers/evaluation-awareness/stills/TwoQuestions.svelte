<!-- A pooled gap that neither of its two questions has. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import Answer from '../marks/Answer.svelte';
  import AnswerKey from '../marks/AnswerKey.svelte';
  import { ORDINARY, TEST_LIKE } from '../marks/example';

  const GROUPS = [
    { name: 'The test-like question', rollouts: TEST_LIKE },
    { name: 'The ordinary question', rollouts: ORDINARY },
    { name: 'Both, pooled', rollouts: [...TEST_LIKE, ...ORDINARY] },
  ];
</script>

<Panel
  height={246}
  label="On the test-like question, 75% of answers are safe with the sentence or without. On the ordinary one, 25% are. Pooled, 58% are safe with it and 42% without."
>
  <AnswerKey y={14} />
  {#each GROUPS as { name, rollouts }, group (name)}
    <g transform="translate(0,{44 + 74 * group})">
      <text class="strong">{name}</text>
      {#each [true, false] as aware, row (row)}
        {const kind = rollouts.filter((rollout) => rollout.aware === aware)}
        {const safe = kind.filter((rollout) => rollout.safe).length}
        {#each kind.keys() as i (i)}
          <g transform="translate({9 + 20 * i},{18 + 21 * row}) scale(1.5)">
            <Answer safe={i < safe} {aware} />
          </g>
        {/each}
        <text class={aware ? 'method' : 'muted'} x="338" y={22 + 21 * row} text-anchor="end">
          {percent()(safe / kind.length)} safe
        </text>
      {/each}
    </g>
  {/each}
</Panel>
