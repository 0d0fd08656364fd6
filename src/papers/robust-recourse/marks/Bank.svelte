<!-- A bank's front, 112 units wide and 78 high, standing on 0,0. -->
<g class="ink" stroke="currentColor" stroke-width="1.8" stroke-linejoin="round">
  <path class="wash" d="M-45,-10v-42h90v42z" />
  <path d="M-7,-10v-20a7,7 0 0 1 14,0v20z" />
  {#each [-40, -23, 15, 32] as x (x)}<path class="blank" d="M{x},-10v-38h8v38z" />{/each}
  <path class="blank" d="M-50,-47v-6h100v6zM-50,-5v-5h100v5zM-56,0v-5h112v5z" />
  <path class="wash" d="M-55,-53L0,-78L55,-53z" />
  <circle class="blank" cy="-63" r="5" />
</g>
