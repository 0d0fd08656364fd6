<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { polyline } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Attention from '../marks/Attention.svelte';
  import { chance } from '../marks/chance';
  import { layoutOf } from '../marks/layout';
  import Portrait from '../marks/Portrait.svelte';
  import { SCENES } from '../marks/scenes';
  import { OWNER, polar } from '../model/flow';
  import type definition from './any-prompt.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** The keys lie within the hub, and a spoke that leaks every time reaches the rim. */
  const [HUB, RIM] = [46, 88];
  const KEYS = layoutOf(160, 140, HUB - 2, 1);
  const place = ([x, y]: number[], reach: number): [number, number] => [
    KEYS.x + reach * x,
    KEYS.y - reach * y,
  ];

  const close = $derived(Boolean(figure.shows('photo')));
  const keys = travel(() => scene.keys.map(([x, y]) => KEYS.tip([x, y])));
  const spokes = travel(() =>
    scene.spokes.map(({ query, leak }) => [
      place(query, HUB),
      place(query, HUB + (RIM - HUB) * leak),
    ]),
  );
  function cardAt(angle: number): { x: number; y: number } {
    const [x, y] = place(polar(angle), 142);
    return close ? { x: 268, y: 112 } : { x, y: angle < 0 ? y - 12 : y - 4 };
  }
</script>

<div class="panels">
  <Panel
    height={280}
    label="Prompts stand round a hub, each with the edit that it gives. The photo’s keys are arrows in the hub, and each spoke is one prompt’s leak."
  >
    <Show part="photo">
      <At x={72} y={112}>
        <Portrait who={OWNER} size={128} grain={scene.grain} />
        <Label dy={76} role="muted" text="your photo, suppressed" />
      </At>
      <Arrow from={{ x: 146, y: 112 }} to={{ x: 194, y: 112 }} role="muted" weight="line" />
      <At x={8} y={232}><Attention share={scene.share} clean={scene.cleanShare} width={324} /></At>
    </Show>
    <Show part="spokes">
      <circle class="rule" cx={KEYS.x} cy={KEYS.y} r={RIM} />
      <Label x={KEYS.x - RIM} y={KEYS.y} dx={-5} role="muted" text={'leak\n100%'} />
      <path class="line harm" stroke-opacity="0.75" d={spokes.current.map(polyline).join('')} />
    </Show>
    <Show part="keys">
      <circle class="wash" cx={KEYS.x} cy={KEYS.y} r={HUB} />
      {#each keys.current as to, j (j)}<Arrow
          from={KEYS}
          {to}
          role="baseline"
          weight="line"
        />{/each}
      <Label
        x={KEYS.x}
        y={KEYS.y + (scene.keys[0][1] < 0 ? -22 : 22)}
        role="baseline"
        strong
        halo={false}
        text="keys"
      />
    </Show>
    <Show part="query">
      <Arrow from={KEYS} to={{ x: 262, y: KEYS.y }} role="ink" />
      <Label x={230} y={KEYS.y - 15} strong text="query" />
    </Show>
    {#each scene.cards as { angle, who, words, scene: edit } (angle)}
      <At {...cardAt(angle)} scale={close ? 128 / 60 : 1}>
        <Portrait {who} size={60} scene={SCENES[edit]} frame={who === OWNER ? 'harm' : undefined} />
      </At>
      <Label {...cardAt(angle)} dy={close ? 76 : 41} text={words} />
    {/each}
    <Label
      x={close ? 268 : KEYS.x}
      y={close ? 30 : 16}
      role="harm"
      strong
      size={15}
      text="{figure.shows('spokes') ? 'mean ' : ''}leak {chance(scene.leaks[values.defence])}"
    />
    {#snippet controls()}
      <Show part="widening"><Slider {...figure.bind('spread')} /></Show>
      <Show part="flip"><Choice {...figure.bind('defence')} /></Show>
      <Show part="dominance"><Slider {...figure.bind('share')} /></Show>
    {/snippet}
  </Panel>
</div>
