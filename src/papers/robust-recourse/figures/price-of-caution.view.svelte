<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { pile } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { pounds } from '../marks/labels';
  import Woods from '../marks/Woods.svelte';
  import { TREES } from '../model/forest';
  import { CROWD } from '../model/trial';
  import type definition from './price-of-caution.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [HEIGHT, WOODS] = [280, 196];
  const rows = $derived(
    scene.rows.slice(0, figure.shows('jiggler') ? 4 : figure.shows('spare') ? 3 : 2),
  );
  const narrow = $derived(Boolean(figure.shows('trees')));
  const seating = $derived.by(() => {
    if (rows.length === 2) return { across: 14, pitch: 24, rise: 33, r: 14 };
    return narrow
      ? { across: 20, pitch: 9, rise: 17, r: 6 }
      : { across: 20, pitch: 17, rise: 22, r: 10 };
  });
  const seats = $derived(pile(CROWD, { ...seating, x: 0, y: 20, align: 'left', hang: true }));
</script>

<div class="panels">
  <Show part="crowd">
    <Panel
      height={HEIGHT}
      label="For each adviser, how many of forty people are still approved after retraining, and how many trees it consults."
    >
      {#each rows as { adviser, name, cost, survival, consulted }, row (adviser)}
        {const role = $derived(row ? 'baseline' : 'method')}
        <At y={(HEIGHT * row) / rows.length}>
          <Label
            y={10}
            anchor="start"
            strong
            {role}
            text={cost === values.cost ? name : `${name}, ${pounds(cost)}`}
          />
          <Label
            x={narrow ? 180 : 338}
            y={10}
            anchor="end"
            strong
            role="safe"
            text="{percent()(survival)}{narrow ? '' : ' still approved'}"
          />
          <Crowd
            r={seating.r}
            dots={seats.map((seat, i) => ({
              ...seat,
              shape: 'person',
              ...(i < Math.round(CROWD * survival)
                ? { role: 'safe' }
                : { role: 'faint', opacity: 0.35 }),
            }))}
          />
          <Show part="trees">
            <text class="{role} halo" x={WOODS} y="14.5">{whole(consulted)} trees</text>
            <Woods count={consulted / TREES} x={WOODS} y={26} {role} />
          </Show>
        </At>
      {/each}
      {#snippet controls()}<Slider {...figure.bind('cost')} />{/snippet}
    </Panel>
  </Show>
</div>
