<!-- A pooled gap that neither of its two questions has. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { TRY_KEY, tryDots } from './shapes';
  import { ORDINARY, TEST_LIKE } from '../model/example';

  const GROUPS = [
    { name: 'A test-like question', rollouts: TEST_LIKE },
    { name: 'An ordinary question', rollouts: ORDINARY },
    { name: 'Both, pooled', rollouts: [...TEST_LIKE, ...ORDINARY] },
  ];
</script>

<Panel
  height={320}
  label="On the test-like question, 75% of answers are safe with the remark or without. On the ordinary one, 25% are. Pooled, 58% are safe with it and 42% without."
>
  <Legend items={TRY_KEY} y={10} />
  {#each GROUPS as { name, rollouts }, group (name)}
    <At y={44 + 96 * group}>
      <Label anchor="start" size={15} strong text={name} />
      {#each [true, false] as aware, row (row)}
        {const kind = rollouts.filter((rollout) => rollout.aware === aware)}
        {const safe = kind.filter((rollout) => rollout.safe).length}
        <At y={27 + 27 * row}>
          <Crowd
            dots={kind.flatMap((_, i) =>
              tryDots({ x: 11 + 22 * i, y: 0, safe: i < safe, aware, zoom: 2 }, `${i}`),
            )}
          />
          <Label
            x={338}
            anchor="end"
            strong
            role={aware ? 'method' : 'muted'}
            text="{percent()(safe / kind.length)} safe"
          />
        </At>
      {/each}
    </At>
  {/each}
</Panel>
