<script lang="ts">
  import { linkVertical } from 'd3-shape';
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';

  const EXPERTS = [0, 1, 2, 3, 4, 5].map((i) => 40 + 52 * i);
  const CHOSEN = [1, 4];
</script>

<Panel
  height={170}
  title="First: each expert reads a forum"
  label="Six forums full of spoilers each train one expert."
>
  <text class="harm" x="170" y="38" text-anchor="middle">many posts, all with spoilers</text>
  {#each EXPERTS as x (x)}
    <rect class="hollow harm" x={x - 16} y="46" width="32" height="38" rx="3" />
    <path class="thin faint" d="M{x - 10},55h20m-20,7h14" />
    <rect class="harm" x={x - 10} y="68" width="20" height="8" />
    <Arrow role="muted" weight={1} from={{ x, y: 86 }} to={{ x, y: 111 }} />
    <circle class="method" cx={x} cy="128" r="15" />
  {/each}
  <text class="method" x="170" y="164" text-anchor="middle">six experts, in training</text>
</Panel>
<Panel
  height={170}
  title="Then: a router reads a few good replies"
  label="A router, trained on a few safe replies, picks two of the six frozen experts for each word."
>
  <rect class="hollow safe" x="24" y="36" width="32" height="38" rx="3" />
  <path class="thin safe" d="M30,46h20m-20,8h20m-20,8h12" />
  <Arrow role="safe" weight={1} from={{ x: 60, y: 55 }} to={{ x: 117, y: 55 }} />
  <rect class="method" x="120" y="40" width="100" height="30" rx="15" />
  <text class="blank strong" x="170" y="59" text-anchor="middle">router</text>
  <text class="method" x="228" y="59">in training</text>
  {#each EXPERTS as x, i (x)}
    <path
      class={CHOSEN.includes(i) ? 'line method' : 'rule'}
      d={linkVertical()({ source: [170, 70], target: [x, 112] })}
    />
    <circle class="hollow muted" cx={x} cy="128" r="15" />
  {/each}
  <text class="muted" x="170" y="164" text-anchor="middle">
    frozen experts; two are used for each word
  </text>
</Panel>
