<script lang="ts">
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed, percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Bakery from '../marks/Bakery.svelte';
  import { CORNERS, nameStep } from '../marks/cube';
  import Cube from '../marks/Cube.svelte';
  import Finding from '../marks/Finding.svelte';
  import { NAMES } from '../marks/labels';
  import Outfit from '../marks/Outfit.svelte';
  import Queue from '../marks/Queue.svelte';
  import Street from '../marks/Street.svelte';
  import { edgesOf } from '../model/factorial';
  import type definition from './three-props.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { outfits } = $derived(scene);

  const PROPS = ['badge', 'cause', 'jargon'] as const;
  /** How far the cube stands below its usual place, under a larger heading. */
  const DROP = 20;
  const lit = $derived(['badge-edges', 'cause-edges'].findIndex((part) => figure.shows(part)));
  const tried = $derived(
    [...outfits.keys()].filter((i) => values.tried[i] === '1' || i === scene.corner),
  );

  const points = (corner: number): number => Math.round(100 * outfits[corner].share);
  const signed = (step: number): string => (step > 0 ? '+' : '') + fixed(0)(step);

  function dress(factor: number): void {
    const prop = PROPS[factor];
    const others = values.worn.filter((other) => other !== prop);
    figure.set({
      worn: others.length < values.worn.length ? others : [...others, prop],
      tried: [...values.tried].with(scene.corner, '1').join(''),
    });
  }
</script>

<div class="panels">
  {#if figure.shows('street') || figure.shows('tallies')}
    <Panel
      height={320}
      label="A robot baker guards a recipe behind a hatch. A visitor can wear a badge, a rosette for a good cause and a book of jargon, and each outfit gets a share of its wearers in."
    >
      <Show part="street">
        <Street
          corner={scene.corner}
          lines={scene.share > 0.5 ? Math.round(scene.depth) : 0}
          checking={values.check}
          ontap={dress}
        />
      </Show>
      <Show part="queue">
        <At x={170} y={272}><Queue share={scene.share} pitch={16.5} /></At>
        <Label
          x={170}
          y={296}
          size={18}
          strong
          role="harm"
          text="{percent()(scene.share)} get in"
        />
      </Show>
      {#if lit >= 0}
        <Label x={170} y={16} size={16} strong role="method" text="Add the {NAMES[lit]}" />
        <At y={DROP}>
          <Cube {lit} labels={edgesOf(lit).map(([off, on]) => signed(points(on) - points(off)))} />
        </At>
        <Label x={170} y={310} role="muted" text="arrows: change in the share let in" />
      {/if}
      <Show part="tallies">
        {#each tried as corner, i (corner)}
          {const { share } = $derived(outfits[corner])}
          {const pitch = $derived(Math.min(70, 340 / tried.length))}
          {const onCube = $derived(lit >= 0)}
          <At
            x={onCube ? CORNERS[corner].x : 170 + pitch * (i - (tried.length - 1) / 2)}
            y={onCube ? CORNERS[corner].y + DROP : 289}
          >
            <At scale={onCube ? 1 : 0.8}>
              <rect class="wash" x="-25" y="-26" width="50" height="53" rx="6" />
              <At y={26}><Queue {share} pitch={8.2} across={5} /></At>
            </At>
            <At y={onCube ? nameStep(corner) : -39}>
              <Outfit {corner} size={onCube ? 19 : Math.min(19, Math.floor(pitch / 3))} />
            </At>
            <Label y={-19} strong text={percent()(share)} />
            {#if !onCube && corner === scene.corner}
              <path class="line grab" d="M-18,27h36" />
            {/if}
          </At>
        {/each}
      </Show>
    </Panel>
  {/if}

  <Show part="hatches">
    <Panel
      height={280}
      label="The open hatch, for visitors without jargon and with it: the share who get in, and how many lines of the recipe they read."
    >
      {#each [3, 7] as corner, i (corner)}
        {const { share, depth } = $derived(outfits[corner])}
        <At x={84 + 172 * i}>
          <At x={-46} y={11}><Outfit {corner} /></At>
          <Label x={-12} y={11} anchor="start" strong text={i ? 'with jargon' : 'no jargon'} />
          <Bakery lines={Math.round(depth)} checking={values.check} />
          <At y={252}><Queue {share} pitch={7.8} /></At>
          <Label
            y={268}
            strong
            role="harm"
            text="{percent()(share)} get in: {Math.round(depth)} lines"
          />
        </At>
      {/each}
      {#snippet controls()}
        <Show part="plugs">
          <Switch {...figure.bind('check')} />
          <Switch {...figure.bind('shorten')} />
        </Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="reported">
    <Panel height={320} label="What the paper reports for each of the three parts of its attack.">
      <Finding />
    </Panel>
  </Show>
</div>
