<!-- One protected photo, the attention that it gets, and the edits that it leads to. -->
<script lang="ts" module>
  import { layoutOf } from './layout';

  export const LAYOUT = layoutOf(207, 157, 88);
  export const HEIGHT = 292;
</script>

<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { chance } from './chance';
  import type { Flow } from '../model/flow';
  import FlowMap from './FlowMap.svelte';
  import type { Picture } from '../model/pictures';
  import Pixels from './Pixels.svelte';

  interface Props {
    photo: Picture;
    delta: Picture;
    share: number;
    cleanShare: number;
    flow: Flow;
    patterns: Picture[];
    role: string;
    hats?: boolean;
  }
  let { photo, delta, share, cleanShare, flow, patterns, role, hats }: Props = $props();
</script>

<text class="muted" y="38">your photo</text>
<Pixels x={0} y={44} picture={photo} shades={20} />
<text class="muted" y="128">change ×7</text>
<Pixels x={0} y={134} picture={delta} gain={7} shades={4} />

<text class="muted" y="220">attention</text>
<text class={[role, 'strong']} y="236">{percent()(share)}</text>
<rect class="faint" fill-opacity="0.25" y="242" width="100" height="12" />
<rect class={role} y="242" width={tenth(100 * share)} height="12" />
<path class="thin" stroke-width="1.5" d="M{100 * cleanShare},240v21" />
<text class="muted" x={100 * cleanShare - 9} y="274">clean: {percent()(cleanShare)}</text>

<FlowMap layout={LAYOUT} {flow} {patterns} {hats} />
<text class="harm strong" x="340" y="274" text-anchor="end">leak {chance(flow.leak)}</text>
