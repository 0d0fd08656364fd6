<!-- The bank and its forest under a sky, 340 by 160 units, with a letter on its way to Mira. -->
<script lang="ts">
  import Bank from './Bank.svelte';

  const FIR = 'l12,18h-6l10,14h-6l10,16h-40l10,-16h-6l10,-14h-6z';
  const firs = (tops: number[][]): string => tops.map((top) => `M${top}${FIR}`).join('');
  const FAR = firs([
    [246, 34],
    [272, 14],
    [298, 22],
    [319, 44],
  ]);
  const NEAR = firs([
    [234, 72],
    [260, 48],
    [286, 42],
    [308, 60],
    [320, 80],
  ]);
</script>

<g data-theme="light" class="ink">
  <rect fill="#dceefa" width="340" height="160" rx="10" />
  <path fill="#b9dcae" d="M0,128q170,-28 340,-8v30q0,10 -10,10H10q-10,0 -10,-10z" />
  <path fill="#6dbb98" d={FAR} />
  <path fill="#2c8f6c" d={NEAR} />
  <g transform="translate(278,152)"><Bank /></g>
  <g
    transform="translate(170,52)rotate(-5)"
    font-family="Georgia, serif"
    font-size="16"
    text-anchor="middle"
  >
    <path
      fill="#fffefa"
      stroke="#5a626d"
      stroke-linejoin="round"
      d="M-44,-38h88v58l-12,12h-76zM44,20h-12v12"
    />
    <text y="-13">Cheapest</text>
    <text y="7">advice</text>
    <path class="thin faint" d="M-32,20h52" />
  </g>
</g>
