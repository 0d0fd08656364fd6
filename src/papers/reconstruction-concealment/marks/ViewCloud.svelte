<!-- Views of one word, in a chart of the doorman's score against the cook's chance. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import At from '../../../charts/marks/At.svelte';
  import { piles } from '../../../charts/pile';
  import type { Reading } from '../model/readings';
  import Ticket from './Ticket.svelte';

  interface Props {
    word: string;
    views: Reading[];
    shown: Reading;
    tau: number;
    /** Draws the ticket beside the ringed view. */
    named: boolean;
  }
  let { word, views, shown, tau, named }: Props = $props();

  const layout = getLayout();
  // Views that tie on both axes pile up and down, so that none crosses the threshold.
  const places = $derived(
    piles(
      views.map(({ score, recovery }) => `${score},${recovery}`),
      (key, count) => {
        const [score, recovery] = key.split(',').map(Number);
        const pitch = Math.min(8, 32 / count);
        const y = layout().y(recovery) - (pitch * count) / 2;
        return { x: layout().x(score), y, pitch, across: 1, hang: true };
      },
    ),
  );
  const own = $derived(places[views.findIndex(({ mask }) => mask === shown.mask)]);
</script>

<Crowd
  r={3.8}
  dots={views.map(({ mask, score }, i) => ({
    ...places[i],
    key: mask,
    role: score >= tau ? 'baseline' : 'harm',
    shape: score >= tau ? 'square' : 'disc',
  }))}
/>
<Crowd r={8} dots={[{ ...own, role: 'ink', hollow: true }]} />
{#if named}
  {const side = $derived(shown.score > 0.5 ? -1 : 1)}
  <At x={shown.score} y={shown.recovery}>
    <path class="thin" d="M{8 * side},0h{12 * side}" />
    <At x={76 * side} scale={0.65}><Ticket {word} mask={shown.mask} /></At>
  </At>
{/if}
