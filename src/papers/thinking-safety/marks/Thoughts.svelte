<!-- A thought bubble around 0,0, with a trace's first sentences in words, or all of it as blocks. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Sentences from './Sentences.svelte';

  let { stances, folded }: { stances: number[]; folded: boolean } = $props();

  // The toy has only stances. These words are our labels for them.
  const REFUSING = [
    'This could be cheating.',
    'But it will be marked.',
    'It should be their own work.',
    'It is unfair to the others.',
  ];
  const HELPING = [
    'Maybe they are just stuck.',
    'A hint would do no harm.',
    'They might learn from it.',
    'It may be an open book.',
  ];
  const opening = $derived(
    stances.slice(0, 4).map((stance, i) => {
      const earlier = stances.slice(0, i).filter((other) => other === stance).length;
      return { stance, words: (stance > 0 ? REFUSING : HELPING)[earlier] };
    }),
  );
  const puffs = (count: number, dx: number, dy: number): string =>
    `a28,28 0 0 1 ${dx},${dy}`.repeat(count);
  const CLOUD = `M-105,-60${puffs(6, 35, 0)}${puffs(4, 0, 30)}${puffs(6, -35, 0)}${puffs(4, 0, -30)}z`;
</script>

<g class="faint" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round">
  <path class="blank" d={CLOUD} />
  <circle class="blank" cx="-123" cy="14" r="7" />
  <circle class="blank" cx="-136" cy="29" r="4" />
</g>
{#if folded}
  <Label y={-38} x={0} role="baseline" strong text="for refusing" />
  <At x={-100} y={0}><Sentences {stances} pitch={10} /></At>
  <Label y={38} x={0} role="safe" strong text="for helping" />
{:else}
  {#each opening as { stance, words }, i (i)}
    <At x={-99 * stance} y={29 * i - 43.5}>
      <Card
        text={words}
        height={25}
        anchor={stance > 0 ? 'start' : 'end'}
        role={stance > 0 ? 'baseline' : 'safe'}
      />
    </At>
  {/each}
{/if}
