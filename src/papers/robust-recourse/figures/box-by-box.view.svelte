<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { scatter } from '../marks/drawing';
  import Ground from '../marks/Ground.svelte';
  import Leaves from '../marks/Leaves.svelte';
  import Pin from '../marks/Pin.svelte';
  import Route from '../marks/Route.svelte';
  import type definition from './box-by-box.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const tested = $derived(Boolean(figure.shows('test')));
  const r = $derived(values.pairs < 4 ? 3.5 : 2);
  const kinds = $derived(
    tested
      ? [
          {
            name: 'fails',
            role: 'faint',
            r: 0.7 * r,
            spots: scene.spots.filter(({ passes }) => !passes),
          },
          {
            name: 'passes',
            role: 'method',
            r: 1.2 * r,
            spots: scene.spots.filter(({ passes }) => passes),
          },
        ]
      : [{ name: 'candidate', role: 'ink', r, spots: scene.spots }],
  );
</script>

<div class="panels">
  <Show part="map">
    <Panel
      height={280}
      label="A map of income and savings, with a dot for each move that the search tries."
    >
      <Legend y={11} items={kinds.map(({ name, role }) => ({ name, role }))} />
      <Ground top={24}>
        {#snippet children({ x, y })}
          <Show part="boxes"><Leaves boxes={scene.boxes} role="faint" /></Show>
          {#each kinds as { name, role, r, spots } (name)}
            <path
              class={role}
              d={scatter(
                spots.map(({ to }) => ({ x: x(to[0]), y: y(to[1]) })),
                r,
              )}
            />
          {/each}
          <Show part="test">
            {#if scene.best}<Route from={scene.from} to={scene.best.to} robust />{/if}
          </Show>
          <Pin {...figure.bind('applicant')} />
        {/snippet}
      </Ground>
      {#snippet controls()}
        <Show part="pairs"><Slider {...figure.bind('pairs')} /></Show>
        <Show part="test"><Slider {...figure.bind('radius')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>
