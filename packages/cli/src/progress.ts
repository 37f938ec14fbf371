const { stderr } = process;

const WIDTH = 24;
const FIRST_MILLISECONDS = 400;

/** A bar on standard error, drawn only on a terminal and only once the work turns out to be long. */
export async function withProgress<A>(
  label: string,
  work: (progress: (done: number, total?: number) => void) => Promise<A>,
): Promise<A> {
  let next = Date.now() + FIRST_MILLISECONDS;
  let drawn = false;
  try {
    return await work((done, total) => {
      if (!stderr.isTTY || Date.now() < next) return;
      next = Date.now() + 100;
      drawn = true;
      const share = total ? Math.min(1, done / total) : undefined;
      stderr.write(
        `\r${label} ${share === undefined ? done : `${"█".repeat(share * WIDTH).padEnd(WIDTH, "░")} ${Math.floor(share * 100)}%`}`,
      );
    });
  } finally {
    if (drawn) stderr.write("\r\u001b[K");
  }
}
