import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Check, LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Banner } from "@/components/ui/banner";
import { Dialog, type DialogProps } from "@/components/ui/dialog";
import { useProblem, send } from "@/lib/client/api";
import { api } from "@/lib/contracts/api";
import { withQuery } from "@/lib/contracts/pages";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "@/lib/core/demo-scenarios";

const GROUPS = [
  {
    group: "served",
    names: SCENARIO_NAMES.filter((name) => !SCENARIOS[name].refusal && !SCENARIOS[name].down),
  },
  { group: "failed", names: SCENARIO_NAMES.filter((name) => SCENARIOS[name].down) },
  { group: "refused", names: SCENARIO_NAMES.filter((name) => SCENARIOS[name].refusal) },
] as const;

interface Props extends Pick<DialogProps, "open" | "onOpenChange"> {
  accountId: string;
  current: ScenarioName;
}

export default function ScenarioDialog({ accountId, current, ...dialog }: Props) {
  const t = useTranslations("demo");
  const queries = useQueryClient();
  const router = useRouter();
  const jump = useMutation({
    mutationFn: (scenario: ScenarioName) => send(api.jumpDemo({ id: accountId }), { scenario }),
    async onSuccess() {
      // A scenario plays out now, so a page that shows another period would show none of it.
      const address = withQuery(location.pathname, { account: accountId });
      history.replaceState(null, "", address + location.hash);
      router.refresh();
      await queries.invalidateQueries();
      dialog.onOpenChange(false);
    },
  });
  const { message } = useProblem(jump.error);

  return (
    <Dialog {...dialog} wide title={t("jump.title")} description={t("jump.description")}>
      <div className="space-y-5">
        {message && <Banner tone="danger">{message}</Banner>}
        {GROUPS.map(({ group, names }) => (
          <section key={group}>
            <h3 className="text-muted mb-2 text-xs font-medium">{t(`jump.${group}`)}</h3>
            <div className="grid gap-2 sm:grid-cols-2">
              {names.map((name) => (
                <ScenarioButton
                  key={name}
                  name={name}
                  current={name === current}
                  pending={jump.isPending && name === jump.variables}
                  onClick={() => jump.isPending || jump.mutate(name)}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function ScenarioButton(props: {
  name: ScenarioName;
  current: boolean;
  pending: boolean;
  onClick: () => void;
}) {
  const { name, current, pending, onClick } = props;
  const t = useTranslations(`demo.scenarios.${name}`);
  return (
    <button
      type="button"
      aria-current={current}
      onClick={onClick}
      className="hover:border-line-strong aria-[current=true]:border-accent aria-[current=true]:bg-accent-soft [&>svg]:text-accent flex items-start justify-between gap-2 rounded-lg border px-3 py-2 text-left transition-colors [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0"
    >
      <span>
        <span className="block font-medium">{t("name")}</span>
        <span className="text-muted block text-[0.8125rem]">{t("about")}</span>
      </span>
      {pending ? <LoaderCircle className="motion-safe:animate-spin" /> : current && <Check />}
    </button>
  );
}
