import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { z } from "zod";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";
import { ROUTES } from "@/lib/contracts/routes";
import { SCHEMAS } from "@/lib/contracts/schemas";
import { openApiDocument } from "@/lib/http/openapi";

const folder = join(import.meta.dirname, "api");

/** next-auth defines its own requests, so its route has no contract. */
const handlers = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith("route.ts") && !file.startsWith("auth"))
  .flatMap((file) => {
    const path = `/api/${dirname(file)}`.replaceAll("[", "{").replaceAll("]", "}");
    const exported = readFileSync(join(folder, file), "utf8").matchAll(
      /(?<=\b(?:const|function|as) )(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)\b(?: = (\w+)\(\s*api\.(\w+))?/g,
    );
    // The health check works without the database, so it has no guard that could name its contract.
    const unguarded = path === "/api/health" ? "getHealth" : undefined;
    return [...exported].map(([, method, guard, name = unguarded]) => ({
      name,
      method,
      path,
      guard,
    }));
  });

it("has one handler for each contract, at its method and path, and no other", () => {
  const found = handlers.map(({ name, method, path }) => `${name} ${method} ${path}`);
  const promised = Object.entries(ROUTES).map((route) => route.flat().join(" "));
  expect(found.sort()).toEqual(promised.sort());
});

it("documents exactly the routes that an API token may call", () => {
  const forTokens = handlers.filter(({ guard }) => guard === "readerRoute").map(({ name }) => name);
  const documented = Object.keys(SCHEMAS).filter((name) => SCHEMAS[name].summary);
  expect(forTokens.sort()).toEqual(documented.sort());
});

it("says in OpenAPI that a body has no other fields, at any depth, but that an answer may", () => {
  const { post } =
    openApiDocument("https://forbrug.example").paths["/api/accounts/{id}/simulation"];
  const body = z.fromJSONSchema(post.requestBody.content["application/json"].schema);
  const valid = { plan: "basis", month: "2026-11", budget: { mode: "none" } };
  expect(body.safeParse(valid).success).toBe(true);
  expect(body.safeParse({ ...valid, cap: 5 }).success).toBe(false);
  expect(body.safeParse({ ...valid, budget: { mode: "none", cap: 5 } }).success).toBe(false);
  expect(JSON.stringify(post.responses)).not.toContain("additionalProperties");
});

it("fills in a URL's ids and query, and leaves out what is undefined", () => {
  expect(api.removeMember({ id: "a", userId: "b/c?" })).toMatchObject({
    method: "DELETE",
    url: "/api/accounts/a/members/b%2Fc%3F",
  });
  const query = { month: "2026-11", from: undefined, integration: "i" };
  expect(api.getUsage({ id: "a" }, query).url).toBe(
    "/api/accounts/a/usage?month=2026-11&integration=i",
  );
  expect(pageUrl("keys")).toBe("/dashboard/keys");
  expect(pageUrl("statement", "a", { month: "2026-11" })).toBe(
    "/dashboard/billing/statement?account=a&month=2026-11",
  );
});
