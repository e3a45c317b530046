import { redirect } from "next/navigation";
import { pageUrl } from "@/lib/contracts/pages";
import { currentUser } from "@/lib/http/page";

export default async function Home() {
  redirect((await currentUser()) ? pageUrl("usage") : "/login");
}
