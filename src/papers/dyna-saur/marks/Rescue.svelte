<!-- A pole that starts upright, and the cart that chases it at full power, standing on 0,0. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { MAX_LEAN, type State } from '../model/cartpole';
  import { tip } from './glyphs';
  import Trolley from './Trolley.svelte';

  let { swing, path, fell }: { swing: number; path: State[]; fell: boolean } = $props();

  const [SIZE, LENGTH, HINGE] = [1.8, 180, -31];
  const role = $derived(fell ? 'harm' : 'safe');
  const pole = (theta: number, length = LENGTH): string =>
    `M0,${HINGE}L${tip(0, HINGE, length, theta)}`;
</script>

<Label dx={-30} dy={-272} anchor="start" strong {role} text={fell ? 'Falls' : 'Caught'} />
<Label dx={-30} dy={-254} anchor="start" text="swinging {swing}° a second" />
<path class="thin {role}" opacity="0.45" d={path.map(({ theta }) => pole(theta)).join('')} />
<path class="thin dashed ink" d={pole(MAX_LEAN, LENGTH + 24)} />
<Label dx={86} dy={-222} text="24°" />
<path class="line {role}" style:stroke-width="4" d={pole(path[path.length - 1].theta)} />
<g class="ink" transform="scale({SIZE})"><Trolley theta={0} length={LENGTH / SIZE} /></g>
<Arrow role="muted" weight={6} from={{ x: 36, y: -20 }} to={{ x: 84, y: -20 }} />
<Label dx={34} dy={14} role="muted" text="full power" />
<path class="thin faint" stroke-width="1.5" d="M-36,0h150" />
