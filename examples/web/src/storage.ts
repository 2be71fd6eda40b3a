/** Versioned records in the browser's local storage. */
import * as v from "valibot";
import { causeOf, dismiss, notify, shortened } from "./notices.js";

/** Of the records, and of links. */
export const VERSION = 1;
const Versioned = v.looseObject({ version: v.number() });

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (field === null) {
    return "it is not in the right form";
  } else if (issue.expected === "never") {
    return `it has an unknown part, “${shortened(field)}”`;
  }
  return issue.input === undefined ? `it has no “${field}”` : `its “${field}” cannot be ${shortened(issue.received)}`;
}

/** Checks `data`, and names the field at fault. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data);
  if (!result.success) {
    throw new Error(describeIssue(result.issues[0]));
  }
  return result.output;
}

export function checkVersion(version: number | string): void {
  if (String(version) !== String(VERSION)) {
    throw new Error(
      `it is in version ${shortened(String(version))} of the format, and this page reads version ${VERSION}`,
    );
  }
}

function decode(text: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new Error("it is not valid JSON");
  }
  checkVersion(checked(Versioned, data).version);
  return data;
}

/** One record. If it cannot be read it is left as it is, until the player asks for it to be replaced. */
export class Stored {
  #isProtected = false;
  #latest: object | null = null;

  /** @param title Such as "The stored copy of your settings". */
  constructor(
    private readonly key: string,
    private readonly title: string,
  ) {}

  /** Gives what `convert` makes of the record, or null if there is none or it is damaged. */
  read<Value>(convert: (data: unknown) => Value): Value | null {
    const text = this.#access(() => localStorage.getItem(this.key));
    try {
      return text === null ? null : convert(decode(text));
    } catch (error) {
      this.#isProtected = true;
      notify({
        topic: this.key,
        text: `${this.title} cannot be read: ${causeOf(error)}. It is left as it is, so changes last only for this visit.`,
        action: { label: "Replace it", run: () => this.#replace() },
      });
      return null;
    }
  }

  write(value: object): void {
    this.#latest = value;
    if (!this.#isProtected) {
      this.#access(() => localStorage.setItem(this.key, JSON.stringify({ version: VERSION, ...value })));
    }
  }

  #replace(): void {
    this.#isProtected = false;
    dismiss(this.key);
    this.#access(() => localStorage.removeItem(this.key));
    if (this.#latest !== null) {
      this.write(this.#latest);
    }
  }

  /** Storage can be switched off, or full. The game then works without it, and says so once. */
  #access<Result>(use: () => Result): Result | null {
    try {
      return use();
    } catch {
      this.#isProtected = true;
      notify({
        topic: "storage",
        text: "This browser is not storing data, so settings and games last only for this visit.",
      });
      return null;
    }
  }
}
