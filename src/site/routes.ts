import { figuresOf, getPapers, type Paper } from '../article/papers';

export const paperRoutes = async (): Promise<
  { params: { slug: string }; props: { paper: Paper } }[]
> => (await getPapers()).map((paper) => ({ params: { slug: paper.id }, props: { paper } }));

export const figureRoutes = async (): Promise<
  { params: { slug: string; figure: string }; props: { paper: Paper } }[]
> =>
  (await getPapers()).flatMap((paper) =>
    figuresOf(paper).map((figure) => ({ params: { slug: paper.id, figure }, props: { paper } })),
  );
