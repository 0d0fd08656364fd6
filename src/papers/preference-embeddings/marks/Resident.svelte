<!-- A resident, 50 units tall, standing on 0,0. The coat shows their side, and one hand is raised. -->
<script lang="ts">
  import Face from './Face.svelte';

  interface Props {
    look: number;
    role: string;
    /** The side of the raised hand: −1 for our left. */
    hand?: number;
    cross?: boolean;
    megaphone?: boolean;
  }
  let { look, role, hand = 1, cross, megaphone }: Props = $props();
</script>

<ellipse class="ink" rx="11" ry="2.2" fill-opacity="0.12" />
<g class={role} transform="scale({hand},1)">
  <!-- Limbs repeat their class as attributes, since `svg .thin` does not reach a copy made by <use>. -->
  <path
    class="thin muted"
    fill="none"
    stroke="currentColor"
    stroke-linejoin="round"
    stroke-width="4.5"
    d="M-3.5,-12V-2.2h-3.5M3.5,-12V-2.2h3.5"
  />
  <path d="M-9,-11v-13a9,8 0 0 1 18,0v13z" />
  <path
    class="thin"
    fill="none"
    stroke="currentColor"
    stroke-linejoin="round"
    stroke-width="4"
    stroke-linecap="round"
    d="M6,-27l6,5 3,-6M-6,-27l-6,5v6"
  />
</g>
<g transform="translate(0,-40)"><Face {look} {cross} /></g>
{#if megaphone}
  <g
    transform="scale({-hand},1)translate(7,-35)rotate(-18)"
    stroke="#6b4d00"
    stroke-linejoin="round"
  >
    <path fill="#f5bd2e" d="M6,3v7h3V4M0,-2.5l21,-7v19l-21,-7z" />
    <ellipse fill="#fff0bf" cx="21" rx="3" ry="9.5" />
  </g>
{/if}
