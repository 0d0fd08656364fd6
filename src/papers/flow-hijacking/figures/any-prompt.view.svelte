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

  import Patches, { CORNERS, PATCH, PITCH } from '../marks/Patches.svelte';
  import Portrait from '../marks/Portrait.svelte';
  import { SCENES } from '../marks/scenes';
  import { OWNER, polar } from '../model/flow';
  import type definition from './any-prompt.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** The patches lie within the hub, and a spoke that leaks every time reaches the rim. */
  const [HUB, RIM] = [50, 92];
  const CENTRE = { x: 160, y: 140 };
  const HALF = (PATCH + PITCH) / 2;
  const place = ([x, y]: number[], reach: number): [number, number] => [
    CENTRE.x + reach * x,
    CENTRE.y - reach * y,
  ];

  const close = $derived(Boolean(figure.shows('photo')));
  const single = $derived(Boolean(figure.shows('query')));
  /** What the defence has worked on, and half the length of an arrow of 1. */
  const { name, role, reach } = $derived(
    values.defence === 'hijack'
      ? ({ name: 'values', role: 'method', reach: 60 } as const)
      : ({ name: 'keys', role: 'baseline', reach: 28 } as const),
  );
  const arrows = travel(() => scene[name].map(([x, y]) => ({ x: reach * x, y: -reach * y })));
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
    label="Prompts stand round a hub, each with the edit that it gives. The photo’s four patches are in the hub, and each spoke is one prompt’s leak."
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
      <circle class="rule" cx={CENTRE.x} cy={CENTRE.y} r={RIM} />
      <Label
        x={CENTRE.x - RIM}
        y={CENTRE.y}
        dx={-5}
        role="muted"
        text={'a spoke\nto here:\n100%'}
      />
      <path class="line harm" stroke-opacity="0.75" d={spokes.current.map(polyline).join('')} />
    </Show>
    <Show part="keys">
      <At x={single ? 76 : CENTRE.x} y={CENTRE.y} scale={single ? 1 : 0.44}>
        <At x={-HALF} y={-HALF}>
          <Patches faded />
          {#each arrows.current as { x, y }, j (j)}
            <At x={CORNERS[j].x + PATCH / 2} y={CORNERS[j].y + PATCH / 2} scale={single ? 1 : 2}>
              {const zoom = $derived(single ? 1 : 0.5)}
              <Arrow
                halo
                from={{ x: -zoom * x, y: -zoom * y }}
                to={{ x: zoom * x, y: zoom * y }}
                {role}
                weight={single ? 4 : 3}
              />
            </At>
          {/each}
        </At>
      </At>
      <Label
        x={single ? 76 : CENTRE.x}
        y={CENTRE.y - (single ? 86 : 41)}
        {role}
        strong
        text={name}
      />
    </Show>
    <Show part="query">
      <Arrow from={{ x: 186, y: CENTRE.y }} to={{ x: 256, y: CENTRE.y }} role="ink" />
      <Label x={218} y={CENTRE.y - 17} strong text="query" />
    </Show>
    {#each scene.cards as { angle, who, words, scene: edit } (angle)}
      <At {...cardAt(angle)} scale={close ? 128 / 60 : 1}>
        <Portrait {who} size={60} scene={SCENES[edit]} frame={who === OWNER ? 'harm' : undefined} />
      </At>
      <Label {...cardAt(angle)} dy={close ? 76 : 41} text={words} />
    {/each}
    <Label
      x={close ? 268 : CENTRE.x}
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
