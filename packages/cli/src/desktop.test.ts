import { expect, test } from "vitest";
import { isAtDesktop } from "./desktop.ts";

test.each([
  ["darwin", {}, true, true],
  ["linux", { WAYLAND_DISPLAY: "wayland-0" }, true, true],
  ["linux", {}, true, false],
  ["darwin", { SSH_CONNECTION: "a b c d" }, true, false],
  ["win32", {}, false, false],
])("on %s with %j, and a terminal %s, a browser is opened: %s", (platform, env, isTTY, opens) => {
  expect(isAtDesktop({ platform, env, stdout: { isTTY } })).toBe(opens);
});
