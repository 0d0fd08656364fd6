<!-- An usher in a cap, 34 high, from between the feet. -->
<g class="ink">
  <path d="M-5,0v-9h-2.5v-8q0,-4 4,-4h7q4,0 4,4v8h-2.5v9h-4v-8h-2v8z" />
  <circle class="hollow" cy="-26" r="4.5" />
  <path class="method" d="M-5,-28l-1,-6h12l-1,4l4,2zM-1,-19h2v8h-2z" />
</g>
