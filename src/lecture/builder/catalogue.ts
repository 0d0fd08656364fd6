/** What the builder offers. The build writes it into the page. */
export interface Offer {
  slug: string;
  title: string;
  /** Everything that a search of the paper should match. */
  about: string;
  figures: {
    id: string;
    title: string;
    /** Its beats, or its presets if it has none. */
    stops: { link: string; title: string }[];
  }[];
}
