// The seasons and the weather.
import { clamp, TAU } from "../../../../src/core/determinism/math.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { brief } from "../../format.ts";
import { noise } from "../../geometry.ts";
import { mixColors, NIGHT, WHITE } from "../../palette.ts";
import { DOT, STREAK } from "../../stage/art.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";

const SEASONS = ["Spring", "Summer", "Autumn", "Winter"];
/** Snow comes and goes over this many degrees, about the temperature at which growth stops. */
const THAW_DEGREES = 5;
const PIXELS_PER_DROP = 2600;

const HAZES: readonly [RegExp, number][] = [
  [/fog|mist|cloud|haze/i, 0xc9d6e0],
  [/drought|heat|dry|dust|sun|fire/i, 0xe8a23b],
];

export interface Colors {
  meadow: number;
  grass: number;
  leaves: number;
}

/** From 0 to 1. */
function snowCover({ temperature }: ForageScene, { climate }: ForageConfig): number {
  if (temperature === undefined) return 0;
  return clamp(0.5 + ((climate?.growsAboveDegrees ?? 0) - temperature) / THAW_DEGREES, 0, 1);
}

function seasonOf({ season }: ForageScene, { climate }: ForageConfig): number | undefined {
  return climate?.temperature.amplitude ? season : undefined;
}

export function colorsOf(scene: ForageScene, config: ForageConfig): Colors {
  const season = seasonOf(scene, config);
  const nearness = (peak: number): number =>
    season === undefined ? 0 : Math.max(0, Math.cos(TAU * (season - peak))) ** 2;
  const [summer, autumn, snow] = [nearness(0.2), nearness(0.55), snowCover(scene, config)];
  const through = (usual: number, warm: number, fading: number, white: number): number =>
    mixColors(mixColors(mixColors(usual, warm, summer), fading, autumn), white, snow);
  return {
    meadow: through(0x112a24, 0x1b3a20, 0x33301a, 0x5d7290),
    grass: through(0x3f7d5c, 0x5c9c48, 0x9c8440, 0xdfeaff),
    leaves: through(0x3fae6e, 0x52c45a, 0xe8923b, 0xe4f1ff),
  };
}

/** Such as "Winter · −3° · storm". */
export function describeClimate(scene: ForageScene, config: ForageConfig): string | undefined {
  const { temperature, weather } = scene;
  const season = seasonOf(scene, config);
  const isFrozen =
    temperature !== undefined && temperature <= (config.climate?.growsAboveDegrees ?? -Infinity);
  const parts = [
    season !== undefined && SEASONS[Math.round(season * SEASONS.length) % SEASONS.length],
    temperature !== undefined && `${brief(Math.round(temperature)).replace("-", "−")}°`,
    isFrozen && "nothing grows",
    Object.keys(config.climate?.weather ?? {}).length > 0 && weather,
  ];
  return parts.filter(Boolean).join(" · ") || undefined;
}

/** A kind of weather is known by its name. Any other is rain or, in the cold, snow. */
export function drawWeather(
  painter: Painter,
  scene: ForageScene,
  config: ForageConfig,
  time: number,
): void {
  const { weather = "fair" } = scene;
  const snow = snowCover(scene, config);
  const field = { x: 0, y: 0, ...config.world };
  const haze = HAZES.find(([name]) => name.test(weather));
  const fall = (density: number, speed: Point, draw: (at: Point, nearness: number) => void): void =>
    forEachDrop(painter, config, { density, x: speed.x * time, y: speed.y * time }, draw);
  const flake = (at: Point, nearness: number): void =>
    painter.marks.round(
      DOT,
      at,
      painter.px(0.8 + 1.3 * nearness),
      tint(WHITE, 0.35 + 0.5 * nearness),
    );
  const drop = (at: Point, nearness: number): void =>
    painter.marks.put(
      STREAK,
      at.x,
      at.y,
      painter.px(10 + 12 * nearness),
      painter.px(2.5),
      tint(0xb9d4ff, 0.6),
      1.8,
    );

  if (weather === "fair" || haze) fall(0.4 * snow, { x: 1, y: 4 }, flake);
  if (haze) painter.marks.block(field, tint(haze[1], 0.24));
  if (weather === "fair" || haze) return;
  painter.marks.block(field, tint(NIGHT, 0.25));
  if (snow > 0.5 || /snow|blizzard|hail/i.test(weather)) fall(2.5, { x: -12, y: 12 }, flake);
  else fall(1.2, { x: -10, y: 44 }, drop);
}

/** Drops are spread over the stage and have fallen `x` and `y` pixels. Only those over the world show. */
function forEachDrop(
  { camera }: Painter,
  { world }: ForageConfig,
  fall: Point & { density: number },
  draw: (at: Point, nearness: number) => void,
): void {
  const { width, height } = camera;
  const wrapped = (pixels: number, side: number): number =>
    pixels - Math.floor(pixels / side) * side;
  for (let drop = 0; drop < (fall.density * width * height) / PIXELS_PER_DROP; drop++) {
    const nearness = noise(drop, 2);
    const at = camera.toWorld({
      x: wrapped(noise(drop, 0) * width + fall.x * (0.5 + nearness), width),
      y: wrapped(noise(drop, 1) * height + fall.y * (0.5 + nearness), height),
    });
    if (at.x > 0 && at.y > 0 && at.x < world.width && at.y < world.height) draw(at, nearness);
  }
}
