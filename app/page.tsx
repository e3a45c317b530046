import { redirect } from "next/navigation";
import { currentUser } from "@/lib/http/page";

export default async function Home() {
  redirect((await currentUser()) ? "/dashboard/usage" : "/login");
}
