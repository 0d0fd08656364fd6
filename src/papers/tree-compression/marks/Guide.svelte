<!-- A page of a pocket guide: two questions in a chain, with one beak's way through them. -->
<script lang="ts" module>
  export const PAGE = { width: 164, height: 170 };
</script>

<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import { splitsOf, type Tree } from '../../../math/trees';
  import { ANSWERS } from './drawing';

  let { name, tree, beak }: { name: string; tree: Tree; beak: number[] } = $props();

  /** Each question's place, and those of its no and its yes. */
  const FORKS = [
    {
      x: 82,
      y: 44,
      ends: [
        [34, 94],
        [112, 94],
      ],
    },
    {
      x: 112,
      y: 94,
      ends: [
        [46, 150],
        [121, 150],
      ],
    },
  ];
  const questions = $derived(splitsOf(tree));
  const [first, second] = $derived(
    questions.map(({ feature, threshold }) => beak[feature] > threshold),
  );
  /** Which end the beak takes at each fork, if it gets there. */
  const taken = $derived([Number(first), first ? Number(second) : undefined]);
  const leaves = [
    [0, 0],
    [1, 0],
    [1, 1],
  ];
</script>

<rect
  class="rule"
  style:fill="var(--wash)"
  x="2"
  y="7"
  width={PAGE.width - 2}
  height={PAGE.height - 5}
  rx="7"
/>
<rect
  class="hollow faint"
  y="4"
  width={PAGE.width - 2}
  height={PAGE.height - 5}
  rx="7"
  style:stroke-width="1"
/>
<path
  class="muted"
  stroke="currentColor"
  stroke-width="9"
  stroke-dasharray="2.5 11"
  d="M14,5h138"
/>
<text class="muted strong" x="9" y="25">{name}</text>
{#each FORKS as { x, y, ends }, fork (fork)}
  {#each ends as [toX, toY], yes (yes)}
    {const lit = $derived(taken[fork] === yes)}
    <path class={lit ? 'line ink' : 'thin faint'} d="M{x},{y}L{toX},{toY}" />
    <text
      class={lit ? 'strong' : 'muted'}
      x={(x + toX) / 2 + (yes ? 9 : -16)}
      y={(y + toY) / 2 + (fork ? 6 : 0)}
      text-anchor={yes ? 'start' : 'end'}
    >
      {yes ? 'yes' : 'no'}
    </text>
  {/each}
{/each}
{#each questions as { feature, threshold }, fork (fork)}
  <At x={FORKS[fork].x} y={FORKS[fork].y}>
    <Card
      look="outline"
      height={fork ? 36 : 24}
      text="{feature ? 'Deeper' : 'Longer'}{fork ? '\n' : ' '}than {threshold}?"
    />
  </At>
{/each}
{#each leaves as [fork, answer] (`${fork}${answer}`)}
  {const [x, y] = $derived(FORKS[fork].ends[answer])}
  <At {x} {y}>
    <Card
      text={ANSWERS[answer].name}
      role={ANSWERS[answer].role}
      width={answer ? 70 : 50}
      height={22}
      look={taken[fork] === answer ? 'solid' : 'tint'}
    />
  </At>
{/each}
