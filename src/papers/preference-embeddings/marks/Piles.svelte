<!-- Triplets as cards, in a wrong pile and a right one, 122 units tall. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { pile } from '../../../charts/pile';
  import { isRight, type Margin } from '../model/margins';

  interface Props {
    name: string;
    /** Those that stance favours most come first. */
    margins: Margin[];
    lambda: number;
  }
  let { name, margins, lambda }: Props = $props();

  const FLOOR = 100;
  const CARD = 'm-14,-8h28v17h-28z';
  const SIDES = [
    { right: false, word: 'wrong', role: 'harm', x: 84, sign: 'm-4,-3.5l8,8m0,-8l-8,8' },
    { right: true, word: 'right', role: 'safe', x: 256, sign: 'm-5,1l3.5,3.5 6.5,-8' },
  ];
  const verdicts = $derived(margins.map((margin) => isRight(margin, lambda)));
  const count = (right: boolean): number => verdicts.filter((verdict) => verdict === right).length;
  // Each pile has its surest cards at the bottom, so that cards come and go at the top.
  const cards = travel(() => {
    const [wrongs, rights] = SIDES.map(({ right, x }) =>
      pile(count(right), { x, y: FLOOR - 2, pitch: 31, rise: 20, across: 5 }),
    );
    return verdicts.map((right) => ({ ...(right ? rights.shift()! : wrongs.pop()!), right }));
  });
  const drawn = (right: boolean, shape: string): string =>
    cards.current
      .filter((card) => card.right === right)
      .map(({ x, y }) => `M${tenth(x)},${tenth(y)}${shape}`)
      .join('');
</script>

<text class="strong" x="6" y="13">{name}</text>
{#each SIDES as { right, word, role, x, sign } (word)}
  <g class={role}>
    <path
      fill-opacity="0.16"
      stroke="currentColor"
      stroke-linejoin="round"
      d={drawn(right, CARD)}
    />
    <path class="thin" stroke-width="1.8" d={drawn(right, sign)} />
    <path class="line" d="M{x - 78},{FLOOR + 1}h156" />
    <text class="strong" {x} y={FLOOR + 17} text-anchor="middle">{count(right)} {word}</text>
  </g>
{/each}
