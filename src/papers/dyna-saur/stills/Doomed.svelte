<!-- Two upright poles, one swinging a little faster, each chased at full power. -->
<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { DEGREE, MAX_LEAN, rescue, toppled } from '../model/cartpole';
  import { tip } from '../marks/glyphs';

  const [Y, LENGTH] = [178, 128];
  const POLES = [140, 190].map((swing, i) => {
    const path = rescue(swing * DEGREE);
    const last = path[path.length - 1];
    const fell = toppled(last);
    return { swing, x: 46 + 170 * i, path, last, fell, role: fell ? 'harm' : 'safe' };
  });
</script>

<Panel
  height={226}
  label="Two poles start upright, and the cart chases each at full power. One, swinging at 140 degrees a second, stops short of the 24 degree line. The other, at 190, crosses it."
>
  {#each POLES as { swing, x, path, last, fell, role } (swing)}
    <text class="strong {role}" x={x - 30} y="14">{fell ? 'Already doomed' : 'Recoverable'}</text>
    <text x={x - 30} y="31">upright, at {swing}° a second</text>
    <path
      class="thin {role}"
      opacity="0.4"
      d={path.map(({ theta }) => `M${x},${Y}L${tip(x, Y, LENGTH, theta)}`).join('')}
    />
    <path class="thin dashed ink" d="M{x},{Y}L{tip(x, Y, LENGTH + 14, MAX_LEAN)}" />
    <text x={x + 66} y="58">24°</text>
    <path class="line ink" d="M{x},{Y}v{-LENGTH}" />
    <path class="line {role}" d="M{x},{Y}L{tip(x, Y, LENGTH, last.theta)}" />
    <rect class="ink" x={x - 22} y={Y} width="44" height="16" rx="4" />
    <path
      class="thin ink"
      stroke-width="10"
      stroke-linecap="round"
      d="M{x - 12},{Y + 19}h0m24,0h0"
    />
    <Arrow role="muted" weight={6} from={{ x: x + 28, y: Y + 8 }} to={{ x: x + 72, y: Y + 8 }} />
    <text class="muted" x={x + 28} y={Y + 34}>full power</text>
  {/each}
</Panel>
