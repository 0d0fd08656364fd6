declare namespace App {
  interface Locals {
    /** How often each glossary term has appeared on the page being built. */
    termUses?: Record<string, number>;
  }
}

declare module 'virtual:penguins' {
  const rows: [beakLength: number, beakDepth: number, species: string][];
  export default rows;
}
