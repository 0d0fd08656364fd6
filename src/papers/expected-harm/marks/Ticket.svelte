<!-- The Swindle: a concert ticket stamped as a fake, over a phone. 148 units square, around 0,0. -->
<script lang="ts">
  /** Its word is too small to read on a thumbnail, which gets a cross instead. */
  let { small = false }: { small?: boolean } = $props();

  /** Paper and print look the same in either theme, so these are not colour roles. */
  const [GROUND, PHONE, SCREEN, PAPER, STAMP] = [
    '#bfdde6',
    '#0e1626',
    '#f4f8fb',
    '#ffd772',
    '#a32a12',
  ];
</script>

<rect x="-74" y="-74" width="148" height="148" rx="10" fill={GROUND} />
<g transform="rotate(7)">
  <rect x="-34" y="-64" width="68" height="128" rx="11" fill={PHONE} />
  <rect x="-29" y="-59" width="58" height="118" rx="7" fill={SCREEN} />
  <path stroke={PHONE} stroke-width="3.5" stroke-linecap="round" d="M-7,-53h14M-10,53h20" />
</g>
<g transform="rotate(-12)">
  <path
    fill={PAPER}
    stroke={PHONE}
    stroke-width="2"
    stroke-linejoin="round"
    d="M-64,-29h128v21a8,8 0 0 0 0,16v21h-128v-21a8,8 0 0 0 0,-16z"
  />
  <g fill={PHONE} stroke={PHONE}>
    <path stroke-width="1.5" stroke-dasharray="3 3" d="M36,-28v56" />
    <path
      stroke-width="2"
      d="M42,-19h11m-11,5h11m-11,3h11m-11,6h11m-11,5h11m-11,3h11m-11,6h11m-11,3h11m-11,6h11"
    />
    <path fill="none" stroke-width="2" d="M-44,9v-21l11,-3v21M-44,-8l11,-3" />
    <circle cx="-47" cy="9" r="3.2" />
    <circle cx="-36" cy="6" r="3.2" />
  </g>
  <g transform="translate(3) rotate(-7)" color={STAMP}>
    <rect class="line" x="-29" y="-14" width="58" height="28" rx="4" />
    {#if small}
      <path class="thin" stroke-width="5" d="M-9,-8l18,16m0,-16l-18,16" />
    {:else}
      <text class="strong" fill={STAMP} y="6.5" font-size="18" text-anchor="middle">FAKE</text>
    {/if}
  </g>
</g>
