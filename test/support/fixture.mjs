import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch } from "./browser.mjs";
import { cleanUp } from "./program.mjs";

/** One browser for the tests of a file. An error on any of its pages fails the test. */
export function useBrowser() {
  const browser = {};
  beforeAll(async () => void Object.assign(browser, await launch()));
  afterEach(() => expect(browser.errors).toEqual([]));
  afterAll(async () => {
    await browser.close();
    cleanUp();
  });
  return browser;
}
