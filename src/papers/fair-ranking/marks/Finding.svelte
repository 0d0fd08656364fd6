<!-- The paper’s best saving, with a block for each deck’s worth of storage. -->
<script lang="ts">
  import { whole } from '../../../charts/format';
  import { reported } from '../reported';
  import Mountain from './Mountain.svelte';

  const { value } = reported.saving;
</script>

<g data-theme="light" class="ink">
  <rect fill="#fbe7b2" width="340" height="320" rx="10" />
  <circle fill="#f8cd68" cx="196" cy="104" r="74" />
  <path fill="#c3d98f" d="M0 250q60-44 150-10t190-22v72H0z" />
  <path fill="#93c272" d="M0 280h340v30q0 10-10 10H10q-10 0-10-10z" />
  <g transform="translate(186,286)"><Mountain count={value} width={300} height={280} /></g>
  <path
    fill="#fff"
    d="M222 132a9 9 0 0 1 4-17a15 15 0 0 1 27-6a12 12 0 0 1 20 6a9 9 0 0 1 4 17zM276 84a7 7 0 0 1 3-13a12 12 0 0 1 22-3a9 9 0 0 1 12 16z"
  />
  <path class="line" d="M186 38V8" />
  <path class="reported" d="M187 8h34l-7 9 7 9h-34z" />
  <path fill="#fbe7b2" d="M200 11l6 6-6 6-6-6z" />
  <g class="reported strong">
    <text x="12" y="24">Stored lists: up to</text>
    <text x="11" y="60" font-size="34">{whole(value)}×</text>
    <text x="12" y="82">the deck’s size</text>
  </g>
  <g class="method">
    <path opacity=".18" d="M18 284L14 186l68 18z" />
    <!-- The deck, as large as one of the mountain’s blocks. -->
    <path d="M16 282.4h4.2v3.6H16z" />
    <path class="line" stroke-width="1" d="M18 277.5a6.5 6.5 0 1 0 .1 0" />
    <circle fill="#fff" stroke="currentColor" stroke-width="4" cx="52" cy="176" r="41" />
    {#each [-26, 0, 26] as turn (turn)}
      <g transform="translate(52,206)rotate({turn})">
        <rect class="hollow" x="-15" y="-54" width="30" height="44" rx="4" />
        <path
          class="thin"
          stroke-width="3"
          d="M-10-47h4m-4 5h6m-6 5h8m-8 5h10m-10 5h12m-12 5h15m-15 5h20"
        />
      </g>
    {/each}
    <text class="strong" x="52" y="126" text-anchor="middle">the deck</text>
  </g>
  <text x="12" y="308">one block</text>
  <text x="328" y="308" text-anchor="end">up to {whole(value)} blocks</text>
</g>
