/** Whether a person has started this at a screen where a browser can open. */
export const isAtDesktop = ({
  env,
  platform,
  stdout,
}: Pick<NodeJS.Process, "env" | "platform"> & { stdout: { isTTY?: boolean } }): boolean =>
  stdout.isTTY === true &&
  !env.SSH_CONNECTION &&
  !env.CI &&
  (platform === "darwin" || platform === "win32" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY));

/** If no browser opens, the printed link is still there. Other users can read a program's arguments, so pass no token. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).then(
    (child) => child.on("error", () => {}),
    () => {},
  );
}
