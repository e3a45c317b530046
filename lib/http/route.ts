import type { NextRequest } from "next/server";
import type { z } from "zod";
import type { Language } from "@/lib/core/language";
import { chooseLanguage } from "@/lib/i18n/choose-language";
import { problemText } from "@/lib/i18n/problem-text";
import { getRuntime, type Runtime } from "@/lib/runtime/current";
import { isProblem, Problem } from "@/lib/services/problem";
import type { Account } from "@/lib/store/accounts";
import type { Author } from "@/lib/store/ledger";
import type { User } from "@/lib/store/users";
import { isCrossSiteChange } from "./cross-site";
import { parseInput, readJson } from "./input";
import { signedInUser } from "./login";

type Params = Record<string, string>;

interface Schemas<Body, Query, Path> {
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query>;
  params?: z.ZodType<Path>;
}

interface Call<Body, Query, Path> {
  runtime: Runtime;
  request: NextRequest;
  language: Language;
  body: Body;
  query: Query;
  params: Path;
}

type Guard<Access> = (runtime: Runtime, user: User | null, params: Params) => Promise<Access>;

/** A handler returns what to send as JSON, a whole `Response`, or nothing for 204. */
const routeBehind =
  <Access>(guard: Guard<Access>) =>
  <Body = undefined, Query = undefined, Path = Params>(
    schemas: Schemas<Body, Query, Path>,
    handler: (call: Call<Body, Query, Path> & Access) => unknown,
  ) =>
  async (request: NextRequest, context: { params: Promise<unknown> }): Promise<Response> => {
    const runtime = getRuntime();
    let language = chooseLanguage(null, request);
    try {
      const user = await signedInUser(runtime, request.cookies);
      language = user?.language ?? language;
      const path = (await context.params) as Params;
      const access = await guard(runtime, user, path);
      if (isCrossSiteChange(request, runtime.config.publicUrl))
        throw new Problem(403, "cross_site");

      const search = Object.fromEntries(request.nextUrl.searchParams);
      const params = (schemas.params ? parseInput(schemas.params, path, language) : path) as Path;
      const query = (schemas.query && parseInput(schemas.query, search, language)) as Query;
      const body = (schemas.body &&
        parseInput(schemas.body, await readJson(request), language)) as Body;
      return answer(await handler({ runtime, request, language, body, query, params, ...access }));
    } catch (error) {
      if (!isProblem(error)) runtime.log.error({ err: error }, "A dashboard request failed");
      const problem = isProblem(error) ? error : new Problem(500, "unexpected");
      const { status, code, field } = problem;
      const message = problemText(problem, language);
      return answer(Response.json({ error: { code, message, field } }, { status }));
    }
  };

function answer(result: unknown): Response {
  if (result === undefined) return answer(new Response(null, { status: 204 }));
  const response = result instanceof Response ? result : Response.json(result);
  response.headers.set("cache-control", "no-store");
  return response;
}

function signedIn(runtime: Runtime, user: User | null): { user: User; by: Author } {
  if (!user) throw new Problem(401, "not_signed_in");
  return { user, by: { email: user.email, atMs: runtime.clock() } };
}

export const publicRoute = routeBehind((_, user) => Promise.resolve({ user }));

export const userRoute = routeBehind((runtime, user) => Promise.resolve(signedIn(runtime, user)));

/** For routes under /api/accounts/[id]. Another's account looks like one that does not exist. */
export const accountRoute = routeBehind(async (runtime, visitor, params) => {
  const access = signedIn(runtime, visitor);
  const accounts: Account[] = await runtime.store.accounts.listFor(access.user.id);
  const account = accounts.find(({ id }) => id === params.id);
  if (!account) throw new Problem(404, "account_not_found");
  return { ...access, account };
});
