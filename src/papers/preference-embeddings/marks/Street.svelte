<!-- Main Street: five shops above a road, 340 by 76 units, with 0,0 at the middle of its top. -->
<script lang="ts">
  const SHOPS = [
    { wall: '#d9b98f', awning: '#5f8f7b', roof: 14 },
    { wall: '#d08f78', awning: '#7b4a45', roof: 7 },
    { wall: '#ecd9ae', awning: '#4d8a78', roof: 12 },
    { wall: '#9fb9bd', awning: '#bb6a55', roof: 5 },
    { wall: '#c9a9a0', awning: '#55708f', roof: 12 },
  ];
</script>

<rect class="method" x="-170" width="340" height="60" fill-opacity="0.14" />
{#each SHOPS as { wall, awning, roof }, i (i)}
  <g transform="translate({68 * i - 170})">
    <path fill={wall} d="M2,58V{roof}h20l12,-4 12,4h20V58z" />
    <path fill={awning} d="M4,32h60l2,8H2zM47,42h12v16H47z" />
    <path fill="#fdf6e3" d="M11,17h9v10h-9zM30,17h9v10h-9zM49,17h9v10h-9zM9,43h32v11H9z" />
    <path stroke="#fdf6e3" stroke-width="8" stroke-dasharray="5 7" d="M8,36H62" />
  </g>
{/each}
<path fill="#7d848e" d="M-170,58h340v18h-340z" />
<path stroke="#f4f1e8" stroke-dasharray="9 8" d="M-166,67H170" />
<g transform="translate(68,70)">
  <path fill="#343a44" d="M-19,0v-6q0,-3 6,-4l5,-7H8l6,7q6,1 6,4v6z" />
  <path fill="#dcebf2" d="M-10,-10l3,-5h6v5zM1,-15h6l4,5H1z" />
  <path
    fill="#d5d8dc"
    stroke="#14171c"
    stroke-width="2.4"
    d="M-11,-3a3,3 0 1 1 -.1,0zM12,-3a3,3 0 1 1 -.1,0z"
  />
</g>
