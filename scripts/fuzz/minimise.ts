const BUDGET_MS = 3000;

/** Drops ever shorter stretches while the input still fails, for as long as that is cheap. */
export async function minimise(text: string, stillFails: (text: string) => Promise<boolean>): Promise<string> {
  const deadline = performance.now() + BUDGET_MS;
  let points = [...text];
  for (let size = points.length >> 1; size >= 1; size >>= 1) {
    for (let at = 0; at < points.length && performance.now() < deadline;) {
      const shorter = points.toSpliced(at, size);
      if (await stillFails(shorter.join(""))) points = shorter;
      else at += size;
    }
  }
  return points.join("");
}
