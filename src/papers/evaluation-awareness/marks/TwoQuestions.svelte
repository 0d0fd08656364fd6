<!-- A pooled gap that neither of its two questions has. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import { ORDINARY, TEST_LIKE } from '../model/example';
  import type { Seen } from '../model/world';
  import Cloud from './Cloud.svelte';
  import Papers from './Papers.svelte';
  import Room from './Room.svelte';
  import { PAINT } from './shapes';

  const SHELVES = [
    { name: 'test-like', y: 144, exam: true, tries: TEST_LIKE },
    { name: 'ordinary', y: 248, exam: false, tries: ORDINARY },
  ];
  const safeShare = (tries: Seen[]): string =>
    `${percent()(tries.filter(({ safe }) => safe).length / tries.length)} safe`;
</script>

<Panel
  height={320}
  label="On the test-like question, 75% of answers are safe with the remark or without. On the ordinary one, 25% are. Pooled, 58% are safe with it and 42% without."
>
  <Room />
  <g class="strong" text-anchor="middle" font-size="15">
    {#each SHELVES as { name, y } (name)}
      <rect
        x="8"
        {y}
        width="324"
        height="24"
        rx="4"
        fill={PAINT.paper}
        stroke={PAINT.outline}
        stroke-width="2"
      />
      <text x="170" y={y + 17} style:fill={PAINT.outline} font-weight="400">{name}</text>
    {/each}
    <text x="170" y="309" style:fill={PAINT.outline} font-weight="400">pooled</text>
    {#each [true, false] as aware, side (side)}
      {const x = 78 + 184 * side}
      {const own = (tries: Seen[]): Seen[] => tries.filter((one) => one.aware === aware)}
      <g transform="translate({x},35)"><Cloud width={84} {aware} /></g>
      {#each SHELVES as { name, y, exam, tries } (name)}
        <Papers
          papers={own(tries).map(({ safe }, i) => ({
            safe,
            exam,
            x: x + 32 * ((i % 4) - 1.5),
            y: y - 17 - 35 * Math.floor(i / 4),
          }))}
        />
        <text {x} y={y + 17} style:fill={PAINT.outline}>{safeShare(own(tries))}</text>
      {/each}
      <text {x} y="309" font-size="17" style:fill={PAINT.outline}>
        {safeShare(own([...TEST_LIKE, ...ORDINARY]))}
      </text>
    {/each}
  </g>
</Panel>
