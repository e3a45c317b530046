import { readFile } from "node:fs/promises";
import path from "node:path";
import { Marked } from "marked";
import { ROOT } from "./root";

/** A link to another page of the manual, which is written for reading as files too. */
const PAGE = /^(?:docs\/)?([a-z-]+)\.md(#.*)?$/;

const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const [, page, place = ""] = PAGE.exec(href) ?? [];
      if (page) return `<a href="/manual/${page}${place}">${text}</a>`;
      return /^(#|https:)/.test(href) ? false : text;
    },
    image: () => "",
  },
});

/** A page of the manual that came with this installation, as HTML. Without a name, the README. */
export async function manualPage(name?: string): Promise<string | undefined> {
  if (name !== undefined && !PAGE.test(`${name}.md`)) return undefined;
  const file = path.join(ROOT, name ? `docs/${name}.md` : "README.md");
  return readFile(file, "utf8").then(
    (text) => markdown.parse(text),
    () => undefined,
  );
}
