<!-- An usher in a cap, 34 high, from between the feet. -->
<path fill="#46536b" d="M-5,0v-10h10v10h-4v-7h-2v7z" />
<path fill="#1673b4" d="M-7.5,-9v-8q0,-4 4,-4h7q4,0 4,4v8z" />
<circle fill="#f0c39a" cy="-25.5" r="5.2" />
<path fill="#1673b4" d="M-5.4,-28l-1,-6h12.8l-1,4l4,2z" />
<path
  fill="#ffd766"
  d="M-5.7,-30.4h11.4v1.3h-11.4zM-.8,-19h1.6v1.6h-1.6zm0,3h1.6v1.6h-1.6zm0,3h1.6v1.6h-1.6z"
/>
<path
  fill="none"
  stroke="#2c2530"
  stroke-width="0.9"
  stroke-linecap="round"
  d="M-2,-26v.5M2,-26v.5M-1.8,-23.3q1.8,1.4 3.6,0"
/>
