<!-- A tear-off calendar, 88 units square around 0,0. -->
<g class="muted" stroke="currentColor" stroke-width="1.3">
  <rect class="wash" x="-44" y="-40" width="88" height="84" rx="6" transform="rotate(6)" />
  <rect class="blank" x="-44" y="-40" width="88" height="84" rx="6" />
  <path d="M-44,-22v-12q0,-6 6,-6h76q6,0 6,6v12z" />
  {#each [-26, 20] as x (x)}<rect class="blank" {x} y="-47" width="6" height="16" rx="3" />{/each}
</g>
<text class="strong" y="12" font-size="32" text-anchor="middle">3</text>
<text y="34" text-anchor="middle">years later</text>
