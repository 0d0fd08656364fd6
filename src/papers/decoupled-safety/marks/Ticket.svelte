<!-- The customer's order, pinned up about 0,0. Its word stays legible down to a scale of 0.55. -->
<path
  class="hollow muted"
  stroke-linejoin="round"
  d="M-42-40h84v78l-7 6-7-6-7 6-7-6-7 6-7-6-7 6-7-6-7 6-7-6-7 6-7-6z"
/>
<path class="rule" stroke-width="2" stroke-dasharray="5 3" d="M-32-20h64M-32 24h64" />
<circle cy="-38" r="6" fill="#d6452f" />
<circle cx="-2" cy="-40" r="1.8" fill="#fff" fill-opacity="0.7" />
<text class="ink strong" y="10" font-size="25" text-anchor="middle">pizza</text>
