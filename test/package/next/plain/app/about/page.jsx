export default function About() {
  return <h1>A page with no game</h1>;
}
