// What a skill check is given, such as its difficulty. It seldom changes within a fight, so the page offers the last.
import { Fields, parseAs } from "@castlog/core";
import { keep, recall } from "../storage.ts";
import { seat } from "./seat.ts";

const key = (): string => `check.${seat().rules.id}`;

export const lastCheckFields = (): Fields => parseAs(Fields.is, recall(key()) ?? "{}") ?? {};

export const keepCheckFields = (fields: Fields): void => void keep(key(), JSON.stringify(fields));
