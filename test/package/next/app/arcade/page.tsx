import { neonTheme, PlaneGame, SnakeGame, zhHans } from 'grid-arcade';

/** A server component. Themes and labels are plain data, so they can be passed from here. */
export default function ArcadePage() {
  return (
    <>
      <h1>Arcade</h1>
      <SnakeGame theme={neonTheme} labels={{ title: 'Night snake', score: 'Apples: {score}' }} />
      <PlaneGame renderer="dom" lang="zh-Hans" labels={zhHans} />
    </>
  );
}
