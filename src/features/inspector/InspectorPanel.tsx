import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { panelsInView } from "../../app/view.ts";
import type { Inspection } from "../../protocol/game.ts";
import inspectorScript from "../../runtime/frame/inspector.ts?script";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../ui/language.ts";
import { Switch } from "../../ui/Switch.tsx";
import { reveal } from "../code/editing.ts";
import { PlaceLink } from "../code/PlaceLink.tsx";
import { player } from "../game/open-game.ts";
import { placeFinder } from "../game/places.ts";
import "./inspector.css";

const TOOL = { look: "quiet", showLabel: "never" } as const;

function watchWhileInView(): () => void {
  player.inspectorScript.value = inspectorScript;
  const stop = panelsInView.subscribe(
    (names) => (player.inspecting.value = names.includes("inspect")),
  );
  return () => {
    stop();
    player.inspecting.value = false;
  };
}

function pick(by: 1 | -1): void {
  player.motion.value = "paused";
  player.pickNext(by);
}

function Variables({ values }: Pick<Inspection, "values">): JSX.Element {
  const variables = player.shown.value?.build.variables.slice(0, values.length) ?? [];
  const rows = variables.map((variable, index) => ({ variable, value: values[index] }));
  return (
    <section>
      <h3>{t({ es: "Variables", en: "Variables" })}</h3>
      {rows.length === 0 && (
        <p class="muted">
          {t({
            es: "Aquí aparecen las variables que declaras fuera de toda función.",
            en: "The variables that you declare outside any function appear here.",
          })}
        </p>
      )}
      <dl translate={false}>
        {rows
          .sort((one, other) => Number(other.variable.changes) - Number(one.variable.changes))
          .map(({ variable, value }) => (
            <div key={`${variable.file}:${variable.name}`}>
              <dt>
                <button type="button" onClick={() => reveal(variable, { focus: true })}>
                  {variable.name}
                </button>
              </dt>
              <dd data-testid="inspect-value" data-name={variable.name}>
                {value}
              </dd>
            </div>
          ))}
      </dl>
    </section>
  );
}

function Picked({ object }: Pick<Inspection, "object">): JSX.Element {
  if (object === undefined) {
    return (
      <p class="muted">
        {player.motion.value === "playing"
          ? t({
              es: "Pausa el juego y pulsa un objeto para verlo por dentro.",
              en: "Pause the game and click an object to look inside it.",
            })
          : t({
              es: "Pulsa un objeto del juego para verlo por dentro.",
              en: "Click an object in the game to look inside it.",
            })}
      </p>
    );
  }
  const place = placeFinder.value(object.madeAt);
  return (
    <div data-testid="inspect-object">
      <p class="inspector-tags" role="status">
        {object.tags.map((tag) => (
          <code key={tag}>{tag}</code>
        ))}
        {object.tags.length === 0 && (
          <span class="muted">{t({ es: "Sin etiquetas", en: "No tags" })}</span>
        )}
        {place && (
          <span>
            {t({ es: "Creado en", en: "Made at" })} <PlaceLink place={place} />
          </span>
        )}
      </p>
      <dl translate={false}>
        {object.properties.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-property={name}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export default function InspectorPanel(): JSX.Element {
  useEffect(watchWhileInView, []);
  const inspection = player.inspection.value;
  const none = !inspection?.objects;
  const still = player.motion.value !== "playing" && player.cover.value === undefined;
  function playOn(): void {
    player.motion.value = "playing";
    player.focus();
  }
  return (
    <div class="inspector">
      <Variables values={inspection?.values ?? []} />
      <section>
        <div class="inspector-bar">
          <h3>{t({ es: "Objeto", en: "Object" })}</h3>
          <Button
            {...TOOL}
            label={{ es: "Objeto anterior", en: "Previous object" }}
            icon="back"
            disabled={none}
            onClick={() => pick(-1)}
          />
          <Button
            {...TOOL}
            label={{ es: "Objeto siguiente", en: "Next object" }}
            icon="next"
            disabled={none}
            onClick={() => pick(1)}
          />
          <Switch label={{ es: "Áreas de choque", en: "Hitboxes" }} value={player.hitboxes} />
          {still && (
            <Button
              label={{ es: "Seguir jugando", en: "Play on" }}
              icon="play"
              {...TOOL}
              onClick={playOn}
            />
          )}
        </div>
        <Picked object={inspection?.object} />
      </section>
    </div>
  );
}
