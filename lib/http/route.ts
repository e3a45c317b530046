import type { NextRequest } from "next/server";
import { z } from "zod";
import type { RouteName, Ids, Parsed, Answer } from "@/lib/contracts/api";
import { SCHEMAS, type RouteSchemas, type Refusal } from "@/lib/contracts/schemas";
import type { Language } from "@/lib/core/language";
import { chooseLanguage } from "@/lib/i18n/choose-language";
import { problemText } from "@/lib/i18n/problem-text";
import { getRuntime, type Runtime } from "@/lib/runtime/current";
import { isProblem, Problem } from "@/lib/services/problem";
import { isCrossSiteChange } from "./cross-site";
import { anyone, founder, member, owner, reader, signedIn, type Visit } from "./guards";
import { parseBody, parseInput, readJson } from "./input";
import { signedInUser } from "./session";

/** What every handler gets, beside what its guard has found. */
interface Context {
  runtime: Runtime;
  request: NextRequest;
  language: Language;
}

interface Input<Name extends RouteName> {
  params: Ids<Name>;
  query: Parsed<Name, "query">;
  body: Parsed<Name, "body">;
}

type Guard<Access> = (visit: Visit) => Access | Promise<Access>;

/** Runs `handle` if the guard lets the caller in, and turns whatever is thrown into a refusal. */
export const guarded =
  <Access, Params>(
    guard: Guard<Access>,
    handle: (context: Context & Access, params: Params) => unknown,
  ) =>
  async (request: NextRequest, context: { params: Promise<Params> }): Promise<Response> => {
    const runtime = getRuntime();
    let language = chooseLanguage(null, request);
    try {
      const user = await signedInUser(runtime, request);
      language = user?.language ?? language;
      const params = await context.params;
      const access = await guard({ runtime, request, user, params: params as Visit["params"] });
      if (isCrossSiteChange(request, runtime.config.publicUrl))
        throw new Problem(403, "cross_site");
      return answer(await handle({ runtime, request, language, ...access }, params));
    } catch (error) {
      if (!isProblem(error)) runtime.log.error({ err: error }, "A dashboard request failed");
      const problem = isProblem(error) ? error : new Problem(500, "unexpected");
      const { status, code, field, retryAfterSeconds } = problem;
      const headers = retryAfterSeconds ? { "retry-after": String(retryAfterSeconds) } : undefined;
      const refusal: Refusal = { error: { code, message: problemText(problem, language), field } };
      return answer(Response.json(refusal, { status, headers }));
    }
  };

const NO_FIELDS = z.object({});

async function readInput(schemas: RouteSchemas, { request, language }: Context) {
  const search = Object.fromEntries(request.nextUrl.searchParams);
  return {
    query: schemas.query && parseInput(schemas.query, search, language),
    body: parseBody(schemas.body ?? NO_FIELDS, await readJson(request), language),
  };
}

/** The handler gets the input that its contract describes, and must return the contract's answer. */
const routeBehind =
  <Access>(guard: Guard<Access>) =>
  <Name extends RouteName>(
    { route }: { route: Name },
    handler: (
      call: Context & Access & Input<Name>,
    ) => NoInfer<Answer<Name> | Promise<Answer<Name>>>,
  ) =>
    guarded(guard, async (context, params: unknown) => {
      const input = { params, ...(await readInput(SCHEMAS[route], context)) } as Input<Name>;
      return handler({ ...context, ...input });
    });

function answer(result: unknown): Response {
  if (result === undefined) return answer(new Response(null, { status: 204 }));
  const response = result instanceof Response ? result : Response.json(result);
  response.headers.set("cache-control", "no-store");
  return response;
}

export const publicRoute = routeBehind(anyone);
export const userRoute = routeBehind(signedIn);
export const founderRoute = routeBehind(founder);
export const readerRoute = routeBehind(reader);
export const memberRoute = routeBehind(member);
export const ownerRoute = routeBehind(owner);
