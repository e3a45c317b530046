import { redirect } from "next/navigation";
import { pageUrl } from "@/lib/contracts/pages";
import { queryOf, type SearchParams } from "@/lib/http/page";

export default async function Dashboard({ searchParams }: { searchParams: SearchParams }) {
  const query = await queryOf(searchParams);
  redirect(pageUrl("usage", query.account, query));
}
