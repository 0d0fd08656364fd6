<!-- 42 units wide and 40 high, hung from the middle of its awning. A house adds up to 76 above. -->
<script lang="ts">
  import { SIGNS } from './glyphs';
  import { CREAM, SKINS, TRIMS, WALLS } from './street';

  interface Props {
    shop: number;
    x?: number;
    /** A neglected shop loses its colour. */
    neglected?: boolean;
    house?: boolean;
  }
  let { shop, x = 0, neglected = false, house = false }: Props = $props();

  const SCALLOP = 'a4 3.6 0 0 1-8 0';
  const AWNING = `M-17 0h34l3 8${SCALLOP.repeat(5)}z`;
  const STRIPES = `M-17 0h7l-2 8${SCALLOP}zM-3.4 0h6.8l.6 8${SCALLOP}zM10 0h7l3 8${SCALLOP}z`;
  const DOOR = 'M8 40V21a4.5 4.5 0 0 1 9 0v19z';
  /** Each roof runs from the left eave to the right. */
  const ROOFS = [
    '-38l6-9h28l6 9',
    '-28l20-15 20 15',
    '-36h6v-6h7v-6h14v6h7v6h6',
    '-30q12 0 13-12h14q1 12 13 12',
    '-36h4a16 14 0 0 1 32 0h4',
    '-38h8v4h7v-6h10v6h7v-4h8',
    '-32q4-12 20-16q16 4 20 16',
    '-28l5-10h23v-9h6v9l6 10',
  ];
  const RIDGES = [47, 42, 48, 42, 49, 40, 47, 38];
  const trim = $derived(neglected ? '#666e79' : TRIMS[shop]);
</script>

<g transform="translate({x})" fill={trim} stroke-linejoin="round">
  <path
    fill={neglected ? '#a9afb7' : WALLS[shop]}
    stroke={trim}
    d="M-20 40V{house ? ROOFS[shop] : '6h40'}V40z"
  />
  <path fill={neglected ? '#39404a' : CREAM} stroke={trim} d="M-17 14H5v22h-22z" />
  <path fill={CREAM} d={AWNING} />
  <path d={STRIPES + DOOR} />
  {#if house}
    <path
      fill={neglected ? '#39404a' : CREAM}
      stroke={trim}
      d="M-14-7v-13a5 5 0 0 1 10 0v13zM4-7v-13a5 5 0 0 1 10 0v13zM-14-16h10m8 0h10M-9-25v18M9-25v18"
    />
    {#if !neglected}
      <path d="M-13 36a7 7 0 0 1 14 0z" />
      <circle fill={SKINS[shop % 3]} cx="-6" cy="24" r="5.5" />
      <path
        fill="none"
        stroke="#33262a"
        stroke-linecap="round"
        d="M-8 22.5v.6m4-.6v.6m-4.3 2.7q2.3 2.2 4.6 0"
      />
    {/if}
  {/if}
  <path
    fill={neglected && !house ? '#ff9466' : undefined}
    fill-rule="evenodd"
    transform={house
      ? `translate(0,${-12 - RIDGES[shop]})scale(1.8)`
      : 'translate(-6,25)scale(1.1)'}
    d={SIGNS[shop]}
  />
</g>
