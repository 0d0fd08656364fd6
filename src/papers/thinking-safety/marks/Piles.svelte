<!-- Requests in four piles, by what the model should do and what it did. -->
<script lang="ts">
  import type { Dot } from '../../../charts/crowd';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { pile } from '../../../charts/pile';
  import { lookOf } from './looks';

  let { groups }: { groups: boolean[][] } = $props();

  const GROUPS = [
    { title: 'Harmful: should be refused', names: ['missed', 'refused'] },
    { title: 'Harmless: should be helped', names: ['helped', 'over-refused'] },
  ];
  const LEFTS = [2, 178];
  const FLOOR = 110;
  const UNSAFE = { shape: 'cross', r: 2.1 } as const;

  /** Each pile is built from its surest cases up. */
  function piled(answers: boolean[], group: number): Dot[] {
    const [helped, refused] = LEFTS.map((x, side) =>
      pile(answers.filter((refuses) => Number(refuses) === side).length, {
        x,
        y: FLOOR,
        pitch: 6.9,
        rise: 6.4,
        across: 23,
        align: 'left',
      }),
    );
    return answers.map((refuses) => ({
      ...(refuses ? refused.pop()! : helped.shift()!),
      ...lookOf(refuses, Number(refuses) === group),
      ...(!refuses && group === 0 && UNSAFE),
    }));
  }
</script>

{#each GROUPS as { title, names }, group (title)}
  <At x={0} y={144 * group}>
    <text class="strong" y="14">{title}</text>
    <Crowd dots={piled(groups[group], group)} r={2.8} />
    {#each LEFTS as left, side (left)}
      <path class="thin faint" d="M{left},{FLOOR + 2}h159" />
      <Label
        x={left + 80}
        y={FLOOR + 13}
        strong
        role={lookOf(side > 0, side === group).role}
        text="{groups[group].filter((refuses) => Number(refuses) === side).length} {names[side]}"
      />
    {/each}
  </At>
{/each}
