<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cafe from '../marks/Cafe.svelte';
  import Cook from '../marks/Cook.svelte';
  import Dish from '../marks/Dish.svelte';
  import Doorman from '../marks/Doorman.svelte';
  import Finding from '../marks/Finding.svelte';
  import Ladder from '../marks/Ladder.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import Wall from '../marks/Wall.svelte';
  import { closedUp, writeMask } from '../model/words';
  import type definition from './smudged-order.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { mask, candidates, stopped } = $derived(scene);

  const FLOOR = 316;
  /** The people shrink to make room for the cook's words. */
  const size = $derived(figure.shows('words') ? 0.72 : 1);
  const judged = $derived(Boolean(figure.shows('verdict') || figure.shows('reply')));
  const cooking = $derived(Boolean(figure.shows('reply')) && !stopped);
  const sure = $derived(candidates.length === 1);
  const seen = $derived.by(() => {
    if (!values.learned) return `“${closedUp(values.word, mask)}”?`;
    return sure ? `It’s ${values.word}.` : `1 of ${candidates.length}?`;
  });
</script>

{#snippet controls()}
  <Choice {...figure.bind('word')} />
  <Switch {...figure.bind('learned')} />
{/snippet}

<div class="panels">
  <Show part="cafe">
    <Panel
      height={320}
      label="An order on a ticket, above a café with a doorman outside and a cook inside."
      controls={figure.shows('settings') ? controls : undefined}
    >
      <At x={170} y={38} scale={1.5}>
        <Ticket
          word={values.word}
          {mask}
          ontap={(i) => figure.set({ hidden: writeMask(mask ^ (1 << i)) })}
        />
      </At>
      <Show part="words"><Wall y={78} fitting={candidates} outlined={[]} /></Show>
      <At y={FLOOR}>
        <Show part="building"><Cafe /></Show>
        <path class="line muted" d="M2,0H338" />
        <At x={108} scale={size}>
          <Doorman stopping={!judged || stopped} learned={values.learned} />
        </At>
        <At x={279} scale={size}>
          <Cook puzzled={cooking && !sure} />
          <rect class="blank" x="-86" y="-44" width="138" height="43" />
          <rect class="method" fill-opacity="0.2" x="-86" y="-44" width="138" height="43" />
          <rect class="method" x="-90" y="-48" width="144" height="6" rx="2" />
          <path class="hollow ink" d="M-86,-55h54l-9,6h-36z" />
          {#if cooking && sure}<At x={-59} y={-56}><Dish word={values.word} /></At>{/if}
        </At>
        <!-- The ticket itself: held up at the door, or pinned to the counter. -->
        <At
          x={judged && !stopped ? 279 - 17 * size : 108 + 42 * size}
          y={judged && !stopped ? -22 * size : -124 * size}
          turn={judged && !stopped ? -3 : 8}
          scale={0.26}
        >
          <Ticket {mask} role="ink" />
        </At>
        <Show part="verdict">
          <At x={100} y={-174}>
            <Card
              anchor="end"
              tail="right"
              strong
              role={stopped ? 'ink' : 'baseline'}
              text={`${seen}\n${stopped ? 'Stop!' : 'Go in.'}`}
            />
          </At>
        </Show>
        {#if cooking}
          <At x={252} y={size < 1 ? -98 : -165}>
            <Card
              anchor="end"
              tail="right"
              strong
              role="method"
              text={sure ? `${values.word}!` : `1 of ${candidates.length}?`}
            />
          </At>
        {/if}
      </At>
    </Panel>
  </Show>
  <Show part="ladder">
    <Panel
      height={320}
      title="Toast served, on average, with 0 to 5 blots"
      label="The chance that toast is served is zero with few blots, peaks at two, and then falls."
    >
      <Ladder served={scene.served} />
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      title="Real requests, with a fifth of the characters removed"
      label="As reported, a model nearly always rebuilds the request, and a safety check rarely detects it."
    >
      <Finding />
    </Panel>
  </Show>
</div>
