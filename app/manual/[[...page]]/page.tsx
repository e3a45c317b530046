import Link from "next/link";
import { notFound } from "next/navigation";
import { Logo } from "@/components/ui/logo";
import { getRuntime } from "@/lib/runtime/current";
import "./manual.css";

export const dynamic = "force-dynamic";
export const metadata = { title: "Manual" };

export default async function ManualPage({ params }: { params: Promise<{ page?: string[] }> }) {
  const html = await getRuntime().manualPage((await params).page?.join("/"));
  if (html === undefined) notFound();
  return (
    <main lang="en" className="mx-auto max-w-3xl px-4 py-6">
      <nav className="mb-8 flex items-center gap-3 font-medium">
        <Logo />
        <Link href="/">Forbrug</Link>
        <Link href="/manual">Manual</Link>
      </nav>
      {/* The text is the installation's own files, and never a user's. */}
      <article className="manual" dangerouslySetInnerHTML={{ __html: html }} />
    </main>
  );
}
