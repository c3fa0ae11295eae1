import { Container, ParticleContainer, Sprite, type IParticle, type Texture } from "pixi.js";
import type { Point } from "../../../src/core/shapes.ts";
import { SOLID, type Art, type Atlas } from "./atlas.ts";
import type { Area, Camera } from "./camera.ts";
import { swapRedAndBlue, type Tint } from "./tint.ts";

/** A layer of tinted pictures, placed in world units. Tens of thousands take one draw call. */
export class SpriteLayer {
  readonly view: Container;
  private readonly pool: IParticle[] = [];
  private readonly shown: IParticle[] = [];
  private count = 0;

  constructor(
    private readonly camera: Camera,
    private readonly atlas: Atlas,
    hasWebGl: boolean,
  ) {
    const dynamicProperties = {
      vertex: true,
      position: true,
      rotation: true,
      uvs: true,
      color: true,
    };
    const texture = atlas.textureOf(SOLID);
    this.view = hasWebGl
      ? new ParticleContainer({ texture, dynamicProperties, particles: this.shown })
      : new Container();
  }

  /** A negative width mirrors the picture. */
  put(art: Art, x: number, y: number, width: number, height: number, color: Tint, angle = 0): void {
    const { camera } = this;
    const [scale, left, top] = [camera.pixelsPerUnit, camera.screenX(x), camera.screenY(y)];
    const reach = ((Math.abs(width) + height) * scale) / 2;
    if (left < -reach || top < -reach) return;
    if (left > camera.width + reach || top > camera.height + reach) return;
    const texture = this.atlas.textureOf(art);
    const particle = (this.pool[this.count++] ??= blankParticle(texture));
    particle.texture = texture;
    particle.x = left;
    particle.y = top;
    particle.scaleX = (width * scale) / texture.frame.width;
    particle.scaleY = (height * scale) / texture.frame.height;
    particle.rotation = angle * camera.down;
    particle.color = color;
  }

  round(art: Art, { x, y }: Point, radius: number, color: Tint): void {
    this.put(art, x, y, 2 * radius, 2 * radius, color);
  }

  stretch(art: Art, from: Point, to: Point, thickness: number, color: Tint): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [x, y] = [from.x + dx / 2, from.y + dy / 2];
    this.put(art, x, y, Math.hypot(dx, dy), thickness, color, Math.atan2(dy, dx));
  }

  block({ x, y, width, height }: Area, color: Tint): void {
    this.put(SOLID, x + width / 2, y + height / 2, width, height, color);
  }

  clear(): void {
    this.count = 0;
  }

  finish(): void {
    const { pool, shown, count } = this;
    shown.length = Math.min(shown.length, count);
    while (shown.length < count) shown.push(pool[shown.length]);
    if (!(this.view instanceof ParticleContainer)) copyToSprites(shown, this.view);
  }
}

function blankParticle(texture: Texture): IParticle {
  const anchor = { anchorX: 0.5, anchorY: 0.5 };
  return { texture, x: 0.5, y: 0.5, scaleX: 0.5, scaleY: 0.5, rotation: 0.5, color: 0, ...anchor };
}

/** Without WebGL, PixiJS cannot tint a particle that is only a part of its texture. */
function copyToSprites(particles: readonly IParticle[], layer: Container): void {
  while (layer.children.length < particles.length) layer.addChild(new Sprite({ anchor: 0.5 }));
  layer.children.forEach((sprite, index) => {
    if (!(sprite instanceof Sprite)) return;
    sprite.visible = index < particles.length;
    if (!sprite.visible) return;
    const { texture, x, y, scaleX, scaleY, rotation, color } = particles[index];
    sprite.texture = texture;
    sprite.updateTransform({ x, y, scaleX, scaleY, rotation });
    sprite.tint = swapRedAndBlue(color);
    sprite.alpha = (color >>> 24) / 255;
  });
}
