import { redirect } from "next/navigation";
import { queryOf, withQuery, type SearchParams } from "@/lib/http/page";

export default async function Dashboard({ searchParams }: { searchParams: SearchParams }) {
  redirect(withQuery("/dashboard/usage", await queryOf(searchParams)));
}
