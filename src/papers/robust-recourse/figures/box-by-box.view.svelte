<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { scatter } from '../marks/drawing';
  import Ground from '../marks/Ground.svelte';
  import { pounds } from '../marks/labels';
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
  const PAIR = ['safe', 'muted'];
  const legend = $derived(
    figure.shows('spots')
      ? kinds.map(({ name, role }) => ({ name, role }))
      : PAIR.map((role, i) => ({
          role,
          name: `tree ${2 * values.pairs - 1 + i}${i ? ', dashed' : ''}`,
        })),
  );
</script>

<div class="panels">
  <Show part="map">
    <Panel
      height={280}
      label="A map of income and savings, with a dot for each move that the search tries."
    >
      <Legend y={11} items={legend} />
      <Ground top={24}>
        {#snippet children({ x, y })}
          <Show part="boxes">
            <g opacity={figure.shows('spots') ? 0.35 : 1}>
              {#each scene.leaves as boxes, i (i)}
                <g stroke-width="1.6" stroke-dasharray={i ? '4 3' : undefined}>
                  <Leaves {boxes} role={PAIR[i]} />
                </g>
              {/each}
            </g>
          </Show>
          <Show part="example">
            {#if scene.example}
              <Leaves boxes={[scene.example.box]} role="method" opacity={0.25} />
              <Route from={scene.from} to={scene.example.to} robust />
            {/if}
          </Show>
          <Show part="spots">
            {#each kinds as { name, role, r, spots } (name)}
              <path
                class={role}
                d={scatter(
                  spots.map(({ to }) => ({ x: x(to[0]), y: y(to[1]) })),
                  r,
                )}
              />
            {/each}
          </Show>
          <Show part="test">
            {#if scene.best}<Route from={scene.from} to={scene.best.to} robust />{/if}
          </Show>
          <Pin {...figure.bind('applicant')} />
        {/snippet}
      </Ground>
      {#if tested && scene.best}
        <Label
          x={330}
          y={246}
          anchor="end"
          strong
          role="method"
          text="cheapest to pass: {pounds(scene.best.cost)}"
        />
      {/if}
      {#snippet controls()}
        <Show part="pairs"><Slider {...figure.bind('pairs')} /></Show>
        <Show part="test"><Slider {...figure.bind('radius')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>
