import type { NextRequest } from "next/server";
import { z } from "zod";
import type { Language } from "@/lib/core/language";
import { chooseLanguage } from "@/lib/i18n/choose-language";
import { problemText } from "@/lib/i18n/problem-text";
import { getRuntime, type Runtime } from "@/lib/runtime/current";
import { isProblem, Problem } from "@/lib/services/problem";
import { isCrossSiteChange } from "./cross-site";
import { founder, member, owner, reader, signedIn, type Visit } from "./guards";
import { parseBody, parseInput, readJson } from "./input";
import { signedInUser } from "./login";

type Params = Record<string, string>;

interface Schemas<Body, Query, Path> {
  /** Without one, the body may have no fields. `"unread"` leaves it to the handler. */
  body?: z.ZodType<Body> | "unread";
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

const NO_FIELDS = z.object({});

type Guard<Access> = (visit: Visit) => Access | Promise<Access>;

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
      const access = await guard({ runtime, request, user, params: path });
      if (isCrossSiteChange(request, runtime.config.publicUrl))
        throw new Problem(403, "cross_site");

      const search = Object.fromEntries(request.nextUrl.searchParams);
      const params = (schemas.params ? parseInput(schemas.params, path, language) : path) as Path;
      const query = (schemas.query && parseInput(schemas.query, search, language)) as Query;
      const body = (
        schemas.body === "unread"
          ? undefined
          : parseBody<unknown>(schemas.body ?? NO_FIELDS, await readJson(request), language)
      ) as Body;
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

export const publicRoute = routeBehind(({ user }) => ({ user }));
export const userRoute = routeBehind(signedIn);
export const founderRoute = routeBehind(founder);
export const readerRoute = routeBehind(reader);
export const memberRoute = routeBehind(member);
export const ownerRoute = routeBehind(owner);
