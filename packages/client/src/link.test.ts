import { expect, test } from "vitest";
import { parseLink, printLink } from "./link.ts";

test.each(["http://127.0.0.1:7345/", "https://table.example/castlog/"])("a link to %s reads back", (url) => {
  expect(parseLink(` ${printLink({ url, token: "abc123" })}\n`).right).toEqual({ url, token: "abc123" });
});

test.each(["", "http://127.0.0.1:7345/", "127.0.0.1#abc", "ftp://host/#abc", "http://host/?token=abc"])(
  "%j is no link, and is not repeated",
  (link) => {
    expect(parseLink(link).left).toEqual({
      code: "invalid",
      message: "That is not a castlog link. One looks like http://host:port/#token.",
    });
  },
);
