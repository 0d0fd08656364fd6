<!-- Triplets as cards, in a wrong pile and a right one. On each, I stand by whomever the scorer picks. -->
<script lang="ts">
  import Person from '../../../charts/marks/Person.svelte';
  import { pile } from '../../../charts/pile';
  import { isRight, type Margin } from '../model/margins';

  interface Props {
    name: string;
    /** Those that stance favours most come first. */
    margins: Margin[];
    lambda: number;
  }
  let { name, margins, lambda }: Props = $props();

  const [COLUMNS, WIDTH, HEIGHT, FLOOR] = [4, 40, 18, 112];
  const verdicts = $derived(margins.map((margin) => isRight(margin, lambda)));
  // Each pile has its surest cards at the bottom, so that cards come and go at the top.
  const cards = $derived.by(() => {
    const [wrongs, rights] = [false, true].map((side) =>
      pile(verdicts.filter((right) => right === side).length, {
        x: side ? 180 : 160,
        y: FLOOR,
        pitch: WIDTH,
        rise: HEIGHT,
        across: COLUMNS,
        align: side ? 'left' : 'right',
      }),
    );
    return verdicts.map((right, i) => ({
      ...(right ? rights.shift()! : wrongs.pop()!),
      right,
      moved: right !== isRight(margins[i], 0),
    }));
  });
  const piles = $derived(
    [false, true].map((side) => {
      const own = cards.filter(({ right }) => right === side);
      return { side, size: own.length, moved: own.filter(({ moved }) => moved).length };
    }),
  );
</script>

<text class="strong" y="17">{margins.length} {name} triplets</text>
{#each cards as { right, moved, x, y }, i (i)}
  <g class={['glide', right ? 'safe' : 'harm']} style:transform="translate({x}px,{y}px)">
    <rect
      x="-19"
      y="-8"
      width="38"
      height="16"
      rx="3"
      fill-opacity="0.13"
      stroke={moved ? 'currentColor' : undefined}
      stroke-width="1.5"
    />
    <Person role="harm" x={-13} size={11} />
    <Person role="method" x={13} size={11} />
    <Person role="ink" x={right ? 5 : -5} size={11} />
  </g>
{/each}
{#each piles as { side, size, moved } (side)}
  <g class={side ? 'safe' : 'harm'} transform="translate({side ? 180 : 0},{FLOOR + 2})">
    <path class="line" d="M1,0h158" />
    <text x={side ? 159 : 1} y="15" text-anchor={side ? 'end' : 'start'}>
      <tspan class="strong">{size} {side ? 'right' : 'wrong'}</tspan>{moved
        ? `, wording ${side ? 'saved' : 'fooled'} ${moved}`
        : ''}
    </text>
  </g>
{/each}
