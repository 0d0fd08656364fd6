<!-- Codes as arrows on a quarter dial. Ada's lies at 0°, and the reader turns Bo's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { tenth, type Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Range } from '../../../charts/range';
  import { filled } from '../../../math/linear';
  import { arrowAt, OTHER } from '../model/dial';
  import { ADA, BO } from '../model/music';
  import Face from './Face.svelte';

  interface Props extends Point {
    radius: number;
    control: Range & { label: string; value: number; onchange: (value: number) => void };
    role: string;
    /** Whether to draw the other tune, and the altered copy. */
    other: boolean;
    copy: boolean;
    children?: Snippet<[Point, Point]>;
  }
  let { x, y, radius, control, role, other, copy, children }: Props = $props();

  /** Ada's arrow and the other tune's reach past the rim, so that Bo's face never hides their tips. */
  const BEYOND = 32;
  const dial = travel(() => ({ x, y, radius, angle: control.value }));
  const { angle, radius: rim, ...hub } = $derived(dial.current);
  function at(degrees: number, reach: number): Point {
    const [across, up] = arrowAt(degrees);
    return { x: tenth(hub.x + reach * across), y: tenth(hub.y - reach * up) };
  }
  const text = ({ x, y }: Point): string => `${x},${y}`;
  const wedge = (degrees: number, reach: number): string =>
    `M${text(hub)}h${reach}A${reach},${reach} 0 0 0 ${text(at(degrees, reach))}z`;
  const ticks = $derived(
    filled(19, (i) => `M${text(at(5 * i, rim))}L${text(at(5 * i, rim - (i % 6 ? 5 : 11)))}`),
  );
  const [ada, bo] = $derived([at(0, rim + BEYOND), at(angle, rim)]);
</script>

<path class="wash" d={wedge(OTHER, rim)} />
<path class="thin faint" d={ticks.join('')} />
<path class={role} fill-opacity="0.18" d={wedge(angle, 0.55 * rim)} />
{#if other}
  <Arrow role="muted" from={hub} to={at(OTHER, rim + BEYOND)} />
  <Label {...at(OTHER, rim + BEYOND - 6)} dx={12} role="muted" text="London Bridge" />
{/if}
{#if copy}
  <Arrow
    dashed
    role="muted"
    weight="line"
    from={{ ...hub, y: hub.y + 9 }}
    to={{ ...ada, y: hub.y + 9 }}
  />
  <Label {...hub} dy={22} anchor="start" role="muted" text="Ada’s copy" />
{/if}
<Arrow role="ink" from={hub} to={ada} />
<g transform="translate({ada.x + 16},{ada.y})scale(0.85)"><Face player={ADA} /></g>
<Arrow {role} from={hub} to={bo} gap={17} />
<Label
  {...at(angle > 30 ? angle / 2 : angle + 22, 0.38 * rim)}
  strong
  text="{Math.round(angle)}°"
/>
<Handle
  {...control}
  {...bo}
  track={{ x, y: y - radius, width: radius, height: radius }}
  valueAt={(to) => (180 / Math.PI) * Math.atan2(y - to.y, to.x - x)}
>
  <circle class="hollow" r="18" />
  <At scale={0.78}><Face player={BO} /></At>
</Handle>
{@render children?.(ada, bo)}
