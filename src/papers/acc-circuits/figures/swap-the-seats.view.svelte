<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { piles } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Meeting from '../marks/Meeting.svelte';
  import type definition from './swap-the-seats.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const OUTCOMES = {
    person: { x: 132, text: 'follows\nthe person', role: 'method', shape: 'person' },
    seat: { x: 214, text: 'stays on\nthe seat', role: 'harm', shape: 'square' },
    lost: { x: 296, text: 'never found\nthe lender', role: 'faint', shape: 'cross' },
  } as const;
  const BUILDS = [
    { built: 'name', text: 'a name' },
    { built: 'place', text: 'former, latter' },
  ] as const;
  const TITLES = { whole: 'all candidates', signals: 'signals only', decoys: 'wrong channels' };

  const frozen = (signals: number): string =>
    values.kept === 'signals'
      ? `${signals} signal${signals === 1 ? '' : 's'}`
      : TITLES[values.kept].replace(' ', '\n');

  const rivals = $derived(figure.shows('rivals'));
  const tallies = $derived(scene.tallies.filter(({ kept }) => rivals || kept === 'signals'));
  const missed = $derived(tallies.some(({ name, place }) => [...name, ...place].includes('lost')));
  /** How the tally is packed: the height of a block and of its rows, and each dot's room. */
  const { block, row, pitch, across } = $derived(
    rivals
      ? { block: 95, row: 34, pitch: 9.5, across: 8 }
      : { block: 284, row: 126, pitch: 19, across: 4 },
  );
</script>

{#snippet controls()}
  <Switch {...figure.bind('swapped')} />
  <Choice {...figure.bind('kept')} />
{/snippet}

<div class="panels">
  <Show part="rooms">
    <Panel
      height={320}
      label="Ann and Bob on two chairs, lit by a head’s attention: above for “Bob borrowed”, and below for “the latter borrowed”."
      controls={figure.shows('controls') ? controls : undefined}
    >
      {#each scene.rooms as { word, signals, ann, bob }, i (i)}
        {const people = $derived([
          { name: 'Ann', item: 'map', share: ann },
          { name: 'Bob', item: 'cup', share: bob },
        ])}
        <At y={162 * i}>
          <Label
            x={2}
            y={9}
            anchor="start"
            strong
            text="“…then {i ? 'the ' : ''}{word} borrowed”"
          />
          <At y={20}>
            <Meeting
              people={values.swapped ? [people[1], people[0]] : people}
              height={136}
              chairs
            />
            <Show part="frozen">
              <At x={170} y={48}>
                <Card text={`frozen:\n${frozen(signals)}`} role="method" strong />
              </At>
            </Show>
          </At>
        </At>
      {/each}
    </Panel>
  </Show>
  <Show part="tally">
    <Panel
      height={320}
      label="48 sentences, sorted by whether the frozen light follows the person or stays on the seat."
    >
      {#each Object.values(OUTCOMES).slice(0, missed ? 3 : 2) as { x, text, role } (x)}
        <Label {x} y={16} strong role={role === 'faint' ? 'muted' : role} {text} />
      {/each}
      {#each tallies as tally, i (tally.kept)}
        <At y={36 + block * i}>
          <rect class="wash" width="340" height={block - 4} rx="8" />
          <Label x={6} y={12} anchor="start" halo={false} strong text={TITLES[tally.kept]} />
          {#each BUILDS as { built, text }, j (built)}
            {const floor = $derived(18 + row * (j + 1))}
            <Label x={6} y={floor - 11} anchor="start" halo={false} {text} />
            <path class="thin faint" d="M6,{floor + 1}H334" />
            <Crowd
              r={0.42 * pitch}
              dots={piles(tally[built], (outcome) => ({
                x: OUTCOMES[outcome].x,
                y: floor,
                pitch,
                across,
              })).map((place, n) => {
                const { role, shape } = OUTCOMES[tally[built][n]];
                return {
                  ...place,
                  role,
                  shape,
                  r: pitch * { person: 0.45, square: 0.42, cross: 0.3 }[shape],
                };
              })}
            />
          {/each}
        </At>
      {/each}
    </Panel>
  </Show>
</div>
