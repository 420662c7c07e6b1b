// What is laid over the picture while the fight runs: health, meters, buttons and captions.
import type { Controls } from "../controls.ts";
import type { ActionButton, BossVitals, Gauge, Hud, Vitals } from "../protocol.ts";

/** Up to this many points are shown one by one. */
const MOST_PIPS = 12;

/** Puts each action's key or button in the place of `{ACTION}`. */
export function withKeys(text: string, controls: Controls, actions: ActionButton[]): string {
  return text.replace(/\{([^{}]+)\}/g, (whole, id) => {
    const action = actions.find((each) => each.id === id);
    return action ? controls.nameOf(action) : whole;
  });
}

function Bar({ gauge: { name, value, max }, owner, color }: { gauge: Gauge; owner: string; color?: string }) {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  const pips = Number.isInteger(max) && max > 1 && max <= MOST_PIPS ? max : 1;
  return (
    <div
      class="stage-bar"
      role="meter"
      aria-label={`${owner}: ${name}`}
      aria-valuenow={Math.ceil(value)}
      aria-valuemin={0}
      aria-valuemax={Math.ceil(max)}
      style={{ color, "--pips": pips }}
    >
      <i style={{ transform: `scaleX(${share.toFixed(3)})` }} />
    </div>
  );
}

function Extras({ vitals: { name, meters, statuses } }: { vitals: Vitals }) {
  return (
    <div class="stage-extras">
      {meters.map((meter) => (
        <div class="stage-meter" key={meter.name}>
          {meter.name} <Bar gauge={meter} owner={name} />
        </div>
      ))}
      {statuses.map(({ text, color }, i) => (
        <span class="stage-badge" key={i} style={{ borderColor: color }}>
          {text}
        </span>
      ))}
    </div>
  );
}

const amount = ({ value, max }: Gauge) => `${Math.ceil(value)} / ${Math.ceil(max)}`;

function Boss({ boss }: { boss: BossVitals }) {
  const { name, phase, health, color, attack } = boss;
  const wound = attack?.stage === "startup" ? attack.progress : attack?.stage === "active" ? 1 : 0;
  return (
    <div class="stage-boss">
      <div class="stage-name">
        <strong>{name}</strong> <span>{phase}</span> <small>{health.max > 0 && amount(health)}</small>
      </div>
      {health.max > 0 && <Bar gauge={health} owner={name} color={color} />}
      <div class="stage-under">
        <Extras vitals={boss} />
        {attack && (
          <div class="stage-attack" data-stage={attack.stage}>
            {attack.name} <Bar gauge={{ name: "wind-up", value: 100 * wound, max: 100 }} owner={name} />
          </div>
        )}
      </div>
    </div>
  );
}

function Party({ player, allies }: Pick<Hud, "player" | "allies">) {
  return (
    <div class="stage-party">
      {allies.map(({ id, name, health }) => (
        <div class="stage-meter" key={id}>
          {name} <Bar gauge={health} owner={name} />
        </div>
      ))}
      {player && <Extras vitals={player} />}
      {player && player.health.max > 0 && (
        <>
          <div class="stage-name">
            <strong>You</strong> <small>{amount(player.health)}</small>
          </div>
          <Bar gauge={player.health} owner="You" color="#6fdc9c" />
        </>
      )}
    </div>
  );
}

function Action({ action, controls }: { action: ActionButton; controls: Controls }) {
  const letGo = (event: PointerEvent) => controls.hold(`pointer ${event.pointerId}`, null, event.timeStamp);
  return (
    <div
      class="stage-action"
      data-action={action.id}
      data-held={action.held}
      data-ready={!action.missing && action.cooldown === 0}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        controls.hold(`pointer ${event.pointerId}`, action.id, event.timeStamp);
      }}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      {controls.device.value !== "touch" && <kbd>{controls.nameOf(action)}</kbd>}
      {action.missing ? <s>{action.name}</s> : action.name}
      {action.cooldown > 0.3 && <small>{action.cooldown.toFixed(1)}</small>}
    </div>
  );
}

export function HudLayer({ hud, controls }: { hud: Hud; controls: Controls }) {
  const say = (text: string) => withKeys(text, controls, hud.actions);
  return (
    <div class="stage-hud">
      <div class="stage-bosses">
        {hud.bosses.map((boss) => (
          <Boss key={boss.id} boss={boss} />
        ))}
        {hud.bosses.length === 0 && <div class="stage-section">{hud.section}</div>}
      </div>
      <div class="stage-words" aria-live="polite">
        {hud.fault && <p class="stage-fault">{hud.fault}</p>}
        {hud.advice && <p class="stage-advice">{say(hud.advice)}</p>}
        {hud.caption && <p>{say(hud.caption)}</p>}
        <span class="stage-unseen">{hud.verdict}</span>
      </div>
      <Party player={hud.player} allies={hud.allies} />
      <div class="stage-actions">
        {hud.actions.map((action) => (
          <Action key={action.id} action={action} controls={controls} />
        ))}
      </div>
    </div>
  );
}
