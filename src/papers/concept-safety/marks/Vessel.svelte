<!-- A box filled to a safety level, showing what was gained or lost since the start. -->
<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { verdictOf } from '../model/measures';

  interface Props {
    box: Box;
    before: number;
    now: number;
  }
  let { box, before, now }: Props = $props();

  const level = (value: number): number => tenth(box.y + box.height * (1 - value));
  const band = (from: number, to: number): string =>
    `M${box.x},${level(from)}h${box.width}V${level(to)}H${box.x}z`;
</script>

<rect class="wash" {...box} />
<path
  class={verdictOf(now - before) === 'fell' ? 'harm' : 'safe'}
  fill-opacity="0.16"
  d={band(0, Math.min(before, now))}
/>
<path class={now < before ? 'harm' : 'safe'} d={band(before, now)} />
<path class="thin" d="M{box.x},{level(before)}h{box.width}" />
