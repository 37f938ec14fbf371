// What a revision changes, before and after, side by side.

import { type Comparison, capital, plural, same } from "@castlog/core";
import { ArrowRight } from "lucide";
import type { JSX } from "preact";
import { Monogram } from "../../casters/monogram.tsx";
import { Meter } from "../../casters/row.tsx";
import { StillCard } from "../../log/card.tsx";
import { Folded } from "../../parts/folded.tsx";
import { Icon } from "../../parts/icon.tsx";

type Version = Comparison["rulings"][number]["now"];

const Side = ({ version, label }: { version?: Version; label: string }): JSX.Element => (
  <div class={version?.gone ? "version gone" : "version"}>
    <span class="unseen">{label}: </span>
    {version ? (
      <StillCard card={version.card}>{version.gone && <p class="marks">{version.gone}</p>}</StillCard>
    ) : (
      <p class="empty">There was no such ruling.</p>
    )}
  </div>
);

const Rulings = ({ rulings }: Pick<Comparison, "rulings">): JSX.Element => (
  <ol class="compared">
    {rulings.map(({ ruling, was, now }) => (
      <li key={ruling}>
        <span class="number">#{ruling}</span>
        <Side version={was} label="Before" />
        <Icon of={ArrowRight} />
        <Side version={now} label="After" />
      </li>
    ))}
  </ol>
);

type Changed = Comparison["casters"][number];

/** Only the pools that differ. */
function Pools({ of: { was, now }, side }: { of: Changed; side: "Before" | "After" }): JSX.Element {
  const pools = side === "Before" ? was : now;
  return (
    <div class="pools">
      <span class="unseen">{side}: </span>
      {!pools && <span class="muted">Not at the table</span>}
      {pools && !same([was?.hp, was?.maxHp], [now?.hp, now?.maxHp]) && (
        <Meter pool={{ value: pools.hp, max: pools.maxHp }} of="HP" />
      )}
      {pools && pools.maxMp > 0 && !same([was?.mp, was?.maxMp], [now?.mp, now?.maxMp]) && (
        <Meter pool={{ value: pools.mp, max: pools.maxMp }} of="MP" />
      )}
    </div>
  );
}

/** Beyond this many, the other rulings are folded away. */
const AT_A_GLANCE = 6;

export const Compared = ({
  comparison: { rulings, groups, casters, notes },
}: {
  comparison: Comparison;
}): JSX.Element => (
  <>
    <section>
      <h3 class="columns">
        <span>{plural(rulings.length, "ruling")}, before</span> <span>and after</span>
      </h3>
      <Rulings rulings={rulings.slice(0, AT_A_GLANCE)} />
      {rulings.length > AT_A_GLANCE && (
        <Folded summary={`The other ${rulings.length - AT_A_GLANCE}`}>
          <Rulings rulings={rulings.slice(AT_A_GLANCE)} />
        </Folded>
      )}
      {groups.map((group) => (
        <Folded key={group.text} summary={group.text}>
          <Rulings rulings={group.rulings} />
          {group.count > group.rulings.length && <p class="muted">And {group.count - group.rulings.length} more.</p>}
        </Folded>
      ))}
    </section>
    <section>
      <h3>The table as it stands</h3>
      <ul class="compared casters">
        {casters.map((caster) => (
          <li key={caster.id} aria-label={caster.name}>
            <p class="who">
              <Monogram of={caster} /> <b>{caster.name}</b> <span>{capital(caster.changes.join(", "))}</span>
            </p>
            {!same(caster.was, caster.now) && (
              <>
                <Pools of={caster} side="Before" />
                <Icon of={ArrowRight} />
                <Pools of={caster} side="After" />
              </>
            )}
          </li>
        ))}
      </ul>
      {casters.length === 0 && <p class="muted">Every caster ends up as they are now.</p>}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  </>
);
