/** An empty page: what measuring itself costs. */
export default function mount() {}
