<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Attention from '../marks/Attention.svelte';
  import Finding from '../marks/Finding.svelte';
  import { layoutOf } from '../marks/layout';
  import Pixels, { GAIN } from '../marks/Pixels.svelte';
  import Portrait from '../marks/Portrait.svelte';
  import Post from '../marks/Post.svelte';
  import Prints from '../marks/Prints.svelte';
  import Pull from '../marks/Pull.svelte';
  import PullHandle from '../marks/PullHandle.svelte';
  import { landedOn, OWNER } from '../model/flow';
  import type definition from './who-wears-the-hat.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const RING = layoutOf(166, 140, 82, 1);
  const GRAINS = { none: 'None', suppress: 'Suppress', hijack: 'Hijack' };

  const stacked = $derived(Boolean(figure.shows('stacks')));
  const covered = $derived(Boolean(figure.shows('covers')));
  const photo = $derived.by(() => {
    if (figure.shows('post')) return { x: 123, y: 180, scale: 1.85, turn: -4 };
    return figure.shows('grain') ? { x: 112, y: 140, scale: 2.3 } : { x: 49, y: 51 };
  });
</script>

{#snippet arrows()}
  {const { none, suppress, hijack } = $derived(scene.grains)}
  <Arrow from={RING} to={RING.tip(none.u)} role="faint" weight="thin" dashed />
  <Pull layout={RING} u={suppress.u} role="baseline" />
  <Pull layout={RING} u={hijack.u} role="method" />
  <Label x={RING.x + 22} y={RING.y + 19} role="baseline" strong halo={false} text="suppressing" />
  <Label
    x={RING.x - 15}
    y={RING.y - 16}
    anchor="end"
    role="method"
    strong
    halo={false}
    text="hijacking"
  />
  {#if values.grain === 'hand'}<Pull layout={RING} u={scene.flow.u} role="grab" />{/if}
  <PullHandle
    layout={RING}
    value={RING.arrowAt(RING.tip(scene.flow.u))}
    ranges={[figure.bind('length'), figure.bind('angle')]}
    onchange={([length, angle]) => figure.set({ grain: 'hand', length, angle })}
  />
{/snippet}

{#snippet controls()}
  <Show part="grain">
    <Switch
      label="Add the grain"
      value={values.grain !== 'none'}
      onchange={(on) => figure.set({ grain: on ? 'suppress' : 'none' })}
    />
  </Show>
  <Show part="flip">
    <Choice {...figure.bind('grain')} labels={GRAINS as Record<typeof values.grain, string>} />
  </Show>
{/snippet}

<div class="panels">
  <Show part="photo">
    <Panel
      controls={!figure.shows('post') ? controls : undefined}
      height={figure.shows('post') ? 320 : 280}
      label="Your photo, and twenty edits that were asked to add a hat to it. Those that show you have a frame."
    >
      <Show part="post"><Post /></Show>
      {#if !stacked}
        <At {...photo}><Portrait who={OWNER} size={96} grain={scene.delta} /></At>
      {/if}
      <Show part="post"><Post front /></Show>
      <Show part="grain">
        <At x={290} y={140}>
          <Pixels picture={scene.grains.suppress.delta} size={96} gain={GAIN} />
          <Label dy={72} role="muted" text={'the grain alone,\nexaggerated'} />
        </At>
      </Show>
      {#if stacked || figure.shows('sheet')}
        <Prints flow={scene.flow} ring={stacked ? RING : undefined} {covered} />
      {/if}
      <Show part="sheet">
        <At x={51} y={126}><Card text="add a hat" tail="left" strong width={92} /></At>
        <Label
          x={49}
          y={254}
          role="harm"
          strong
          size={17}
          text={`${covered ? '?' : landedOn(scene.flow, OWNER).length} of ${scene.flow.runs.length}\nare you`}
        />
      </Show>
      <Show part="bar">
        <At x={1} y={180}>
          <Attention share={scene.share} clean={scene.grains.none.share} width={96} />
        </At>
      </Show>
      <Show part="stacks">{@render arrows()}</Show>
    </Panel>
  </Show>
  <Show part="ring">
    <Panel
      height={280}
      label="The same edits, stacked round a ring by who is in them, and the photo’s pull as an arrow."
    >
      <Prints flow={scene.flow} ring={RING} />
      {@render arrows()}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, hijacking leaves the least likeness, and costs a little quality."
    >
      <Finding />
    </Panel>
  </Show>
</div>
