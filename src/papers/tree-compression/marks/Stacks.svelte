<!-- One pile per boundary, with a sheet for each tree and a sketch of the boundary on top. -->
<script lang="ts">
  import { range, sum } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { square } from '../../../charts/glyphs';

  interface Props {
    /** Tallest first. `finalSize` reserves room, so that nothing moves as the piles grow. */
    stacks: { members: number[]; answers: number[]; finalSize: number }[];
    /** The two trees being compared. */
    pair: number[];
    top: number;
    height: number;
    ontap: (members: number[]) => void;
  }
  let { stacks, pair, top, height, ontap }: Props = $props();

  const CELLS_ACROSS = 5;
  const columns = $derived(stacks.length <= 21 ? 7 : stacks.length <= 40 ? 10 : 13);
  const width = $derived(340 / columns);
  const cell = $derived(Math.floor((width - 4) / CELLS_ACROSS - 0.3));
  const side = $derived(cell * CELLS_ACROSS);
  const counted = $derived(columns < 13);
  const gap = $derived(counted ? 22 : 6);
  const tallest = $derived(range(0, stacks.length, columns).map((i) => stacks[i].finalSize));
  const sheet = $derived(Math.min(3, (height - tallest.length * (side + gap)) / sum(tallest)));

  const floorOf = (row: number): number =>
    top + (row + 1) * (side + gap) - gap + sheet * sum(tallest.slice(0, row + 1));
  const sketch = (answers: number[]): string =>
    range(answers.length)
      .filter((i) => answers[i])
      .map((i) =>
        square(
          {
            x: ((i % CELLS_ACROSS) + 0.5) * cell,
            y: side - (Math.floor(i / CELLS_ACROSS) + 0.5) * cell,
          },
          cell,
        ),
      )
      .join('');
  /** Sheets too thin to see apart are drawn as one block. */
  const pile = (count: number): string =>
    sheet < 1.5
      ? `M0,${side}h${side}v${tenth(count * sheet)}H0z`
      : range(count)
          .map((i) => `M0,${tenth(side + (i + 0.45) * sheet)}h${side}v${tenth(0.55 * sheet)}H0z`)
          .join('');
</script>

{#each stacks as { members, answers }, i (i)}
  {const count = $derived(members.length)}
  {#if count}
    {const x = $derived(tenth((i % columns) * width))}
    {const floor = $derived(tenth(floorOf(Math.floor(i / columns))))}
    {const y = $derived(tenth(floor - side - count * sheet))}
    {const letters = $derived(
      ['A', 'B'].filter((_, which) => members.includes(pair[which])).join(''),
    )}
    <Tap
      box={{ x, y: y - 3, width: tenth(width), height: tenth(floor - y + gap) }}
      label="Test a tree from stack {i + 1}, which holds {count}"
      pressed={letters !== ''}
      ontap={() => ontap(members)}
    >
      <g transform="translate({tenth(x + (width - side) / 2)},{y})">
        <path class="faint" d={pile(count)} />
        <rect class="wash" width={side} height={side} />
        <path class="safe" opacity="0.8" d={sketch(answers)} />
        <rect class={letters ? 'line grab' : 'thin method'} width={side} height={side} />
        {#if letters}<text class="grab strong halo" x="2" y={side - 3}>{letters}</text>{/if}
      </g>
      {#if counted}
        <text class="muted" x={tenth(x + width / 2)} y={floor + 14} text-anchor="middle">
          {count}
        </text>
      {/if}
    </Tap>
  {/if}
{/each}
