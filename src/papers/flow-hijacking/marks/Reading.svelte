<!-- A photo as the editor reads it: its pixels, its grain, its share of attention and who comes out. -->
<script lang="ts" module>
  import { layoutOf } from './layout';

  export const LAYOUT = layoutOf(221, 141, 80);
  export const HEIGHT = 280;
</script>

<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Flow } from '../model/flow';
  import type { Picture } from '../model/pictures';
  import Attention from './Attention.svelte';
  import { chance } from './chance';
  import People from './People.svelte';
  import Pixels, { GAIN } from './Pixels.svelte';
  import { SCENES, type Scene } from './scenes';

  interface Props {
    photo: Picture;
    delta?: Picture;
    share: number;
    cleanShare: number;
    flow: Flow;
    scene?: Scene;
    /** Shows the photo alone, and large. */
    alone?: boolean;
  }
  let { photo, delta, share, cleanShare, flow, scene = SCENES.hat, alone }: Props = $props();
</script>

<At x={alone ? 170 : 42} y={alone ? 150 : 60} scale={alone ? 3 : 1}>
  <Pixels picture={photo} size={84} />
</At>
<Label x={alone ? 44 : 0} y={8} anchor="start" role="muted" text="your photo" />
{#if delta}
  <Label y={117} anchor="start" role="muted" text="grain, ×{GAIN}" />
  <At x={42} y={169}><Pixels picture={delta} size={84} gain={GAIN} /></At>
{/if}
{#if !alone}
  <At y={242}><Attention {share} clean={cleanShare} width={92} /></At>
  <circle class="wash" cx={LAYOUT.x} cy={LAYOUT.y} r={LAYOUT.radius} />
  <People layout={LAYOUT} distance={99} size={38} u={flow.u} {scene} />
  <Label x={340} y={9} anchor="end" role="harm" strong size={15} text="leak {chance(flow.leak)}" />
{/if}
